- id: dev-en-long-01
  language: en
  category: lifecycle_completion
  difficulty: hard
  scenario: long_chat
  tz: Europe/London
  messages:
    - "2026-02-09 08:41 Harriet Voss: Morning! Sorry for the early message. Is now a bad time?"
    - "2026-02-09 08:47 Me: never a good time in february, go on"
    - "2026-02-09 08:48 Harriet Voss: We had our offer accepted on the Tanner Row house!!!"
    - "2026-02-09 08:48 Harriet Voss: The one with the avocado bathroom"
    - "2026-02-09 08:50 Me: YES. congratulations both"
    - "2026-02-09 08:50 Me: keep the bath, theyre back in fashion"
    - "2026-02-09 08:52 Harriet Voss: Owen has already bought a sledgehammer"
    - "2026-02-09 09:03 Me: right, boring bit. can you send me your last 3 payslips and Owens tax calculation by weds"
    - "2026-02-09 09:10 Harriet Voss: Yes of course"
    - "2026-02-09 09:12 Me: ta. ill put together a comparison of the 2 and 5 year fixes, youll have it tomorrow"
    - "2026-02-09 09:15 Harriet Voss: Which would you go for?"
    - "2026-02-09 09:19 Me: depends how well you sleep. rates will probably drift down a bit but ive been wrong before"
    - "2026-02-09 09:20 Harriet Voss: I don't sleep, I have a toddler"
    - "2026-02-10 12:31 Harriet Voss: <Media omitted>"
    - "2026-02-10 12:31 Harriet Voss: <Media omitted>"
    - "2026-02-10 12:32 Harriet Voss: <Media omitted>"
    - "2026-02-10 12:33 Harriet Voss: Those are my payslips. Owen is still fighting with his tax login"
    - "2026-02-10 12:58 Me: got yours. is that jam on december"
    - "2026-02-10 13:01 Harriet Voss: I hope so"
    - "2026-02-10 17:44 Me: <Media omitted>"
    - "2026-02-10 17:45 Me: comparison as promised. page 2 is the one that matters"
    - "2026-02-10 20:16 Harriet Voss: Read it twice. Five years, we think. We are cowards"
    - "2026-02-10 20:30 Me: sensible cowards. ill submit the application friday then"
    - "2026-02-10 20:34 Harriet Voss: Oh and my mum is giving us 10k towards it. She's promised to sign the gift letter on Saturday"
    - "2026-02-10 20:36 Me: lovely, lender cant finish without that one"
    - "2026-02-10 20:36 Me: does she want to adopt a 51 year old broker"
    - "2026-02-10 20:40 Harriet Voss: She says you're too thin"
    - "2026-02-11 18:22 Harriet Voss: Owen is locked out until a new code comes. Can his bit be tomorrow instead?"
    - "2026-02-11 18:29 Me: tomorrows fine"
    - "2026-02-11 18:30 Harriet Voss: He guessed his own mother's maiden name wrong. Three times"
    - "2026-02-11 18:31 Me: 😂😂"
    - "2026-02-12 15:05 Harriet Voss: <Media omitted>"
    - "2026-02-12 15:05 Harriet Voss: Ta-da, one tax calculation"
    - "2026-02-12 15:40 Me: thats everything, thanks"
    - "2026-02-12 15:42 Harriet Voss: Could you get us a quote for life cover too? Next week is plenty soon enough"
    - "2026-02-12 15:50 Me: yep will do"
    - "2026-02-12 15:51 Harriet Voss: And could you have a go at the agent about leaving the shed?"
    - "2026-02-12 15:53 Me: not my department im afraid, thats solicitor territory"
    - "2026-02-12 15:54 Harriet Voss: It's a very good shed"
    - "2026-02-13 11:18 Me: application's in 🎉"
    - "2026-02-13 11:20 Me: Fenwold Building Society say theyll do the valuation on tuesday"
    - "2026-02-13 11:26 Harriet Voss: I feel sick. Happy sick"
    - "2026-02-13 11:27 Harriet Voss: Will they mind about the bathroom?"
    - "2026-02-13 11:31 Me: theyve seen worse. had one last year with a carpeted ceiling"
    - "2026-02-13 11:35 Harriet Voss: NO. Also I haven't forgotten your fee, I'll transfer the £395 on the 27th when I'm paid"
    - "2026-02-13 11:36 Me: 👍"
    - "2026-02-16 09:09 Harriet Voss: <Media omitted>"
    - "2026-02-16 09:09 Harriet Voss: Mum's letter, signed, in her best pen"
    - "2026-02-16 09:30 Me: recieved, gorgeous handwriting"
    - "2026-02-16 09:32 Me: small snag, valuer is off sick so Fenwold have moved it to thursday"
    - "2026-02-16 09:40 Harriet Voss: Of course they have"
    - "2026-02-16 09:41 Harriet Voss: Any joy with the life cover?"
    - "2026-02-16 09:48 Me: two insurers back, one to go"
    - "2026-02-16 09:50 Harriet Voss: No rush, neither of us has plans to die"
  expected:
    - {party: "Harriet Voss", action: "send 3 payslips and Owens tax calculation", source: 7, due: 2026-02-12, status: done}
    - {party: me, action: "put together a comparison of the fixes", source: 9, due: 2026-02-10, status: done}
    - {party: me, action: "submit the application", source: 22, due: 2026-02-13, status: done}
    - {party: third_party, action: "mum to sign the gift letter", source: 23, due: 2026-02-14, status: done}
    - {party: me, action: "get a quote for life cover", source: 34, due: 2026-02-20, status: waiting}
    - {party: third_party, action: "Fenwold Building Society to do the valuation", source: 40, due: 2026-02-19, status: waiting}
    - {party: "Harriet Voss", action: "transfer the £395 fee", source: 44, due: 2026-02-27, status: waiting}
- id: dev-en-long-02
  language: en
  category: args_party
  difficulty: hard
  scenario: long_chat
  tz: America/Chicago
  messages:
    - "2026-05-04 06:52 Me: morning crew. 88 and humid today, gonna be soup out there"
    - "2026-05-04 06:55 Beto: already sweating and im still in my kitchen"
    - "2026-05-04 06:58 Kaylee: whoever left a burrito in truck 2 over the weekend"
    - "2026-05-04 06:58 Kaylee: i hope ur proud"
    - "2026-05-04 07:01 Duane: That was a tamale."
    - "2026-05-04 07:10 Me: Beto can you pick up 6 pallets of sod for the Whitlock job wednesday"
    - "2026-05-04 07:12 Beto: cant boss, jury duty wed"
    - "2026-05-04 07:15 Duane: I will get it. I have the flatbed anyway."
    - "2026-05-04 07:16 Me: thx Duane"
    - "2026-05-04 07:17 Kaylee: beto on a jury god help us"
    - "2026-05-04 07:17 Beto: GUILTY"
    - "2026-05-04 07:25 Kaylee: ill redo the may schedule tonite, the HOA switched their days again"
    - "2026-05-04 07:26 Me: 🙏"
    - "2026-05-04 11:40 Beto: <Media omitted>"
    - "2026-05-04 11:40 Beto: snake at the lindgren place"
    - "2026-05-04 11:42 Kaylee: NOPE"
    - "2026-05-04 11:45 Duane: Rat snake. Harmless. Good for the yard."
    - "2026-05-04 11:46 Beto: tell that to my heart"
    - "2026-05-04 14:08 Me: talked to Prairie Small Engine, they promised to have the big mower fixed by thursday"
    - "2026-05-04 14:15 Duane: What was it?"
    - "2026-05-04 14:16 Me: spindle. somebody found a sprinkler head with it"
    - "2026-05-04 14:20 Beto: no comment"
    - "2026-05-04 21:12 Kaylee: <Media omitted>"
    - "2026-05-04 21:12 Kaylee: new schedule. yellow is the HOA"
    - "2026-05-05 07:03 Me: looks good"
    - "2026-05-05 07:30 Duane: Somebody ought to clean out that shed one of these days."
    - "2026-05-05 07:33 Kaylee: somebody sure ought to"
    - "2026-05-05 12:21 Beto: boss can u write me a letter for the apartment ppl saying i work here. need it by friday"
    - "2026-05-05 12:40 Me: sure thing"
    - "2026-05-05 12:41 Beto: put that im handsome"
    - "2026-05-05 12:44 Me: oh absolutely, ill get it carved in marble too"
    - "2026-05-05 16:02 Me: Kaylee can you call Mrs Pruitt about her overdue bill tomorrow"
    - "2026-05-05 16:05 Kaylee: ugh ok"
    - "2026-05-05 16:07 Beto: ill sharpen all the blades saturday, theyre chewing the grass"
    - "2026-05-05 16:09 Duane: About time."
    - "2026-05-06 09:14 Beto: 3 hrs in a room with no windows and a tv playing home shows"
    - "2026-05-06 09:20 Kaylee: sounds better than edging"
    - "2026-05-06 10:48 Duane: Sod is at Whitlock. All six."
    - "2026-05-06 10:50 Me: beautiful"
    - "2026-05-06 10:56 Me: Kaylee forget calling Pruitt, her check just showed up"
    - "2026-05-06 10:57 Kaylee: best day of my life"
    - "2026-05-06 15:31 Beto: they didnt pick me 😤"
    - "2026-05-06 15:35 Duane: The system works."
    - "2026-05-07 13:10 Me: mower update, part didnt come so Prairie says monday now"
    - "2026-05-07 13:12 Kaylee: so push mowers at the church"
    - "2026-05-07 13:12 Kaylee: 2 acres"
    - "2026-05-07 13:13 Kaylee: love that for us"
    - "2026-05-07 13:25 Me: i know i know. im ordering the new cooling vests tonight"
    - "2026-05-07 13:27 Beto: get me a large. hows my letter"
    - "2026-05-07 13:33 Me: half typed"
    - "2026-05-07 13:50 Duane: Radar looks like hail around 4."
    - "2026-05-07 13:52 Kaylee: itll go north it always does"
    - "2026-05-07 16:19 Kaylee: it did not go north"
    - "2026-05-07 16:20 Beto: <Media omitted>"
    - "2026-05-07 16:24 Me: golf balls!! wow"
  expected:
    - {party: "Duane", action: "pick up 6 pallets of sod", source: 5, due: 2026-05-06, status: done}
    - {party: "Kaylee", action: "redo the may schedule", source: 11, due: 2026-05-04, status: done}
    - {party: third_party, action: "Prairie Small Engine to fix the big mower", source: 18, due: 2026-05-11, status: waiting}
    - {party: me, action: "write a letter for the apartment", source: 27, due: 2026-05-08, status: waiting}
    - {party: "Kaylee", action: "call Mrs Pruitt about her overdue bill", source: 31, due: 2026-05-06, status: cancelled}
    - {party: "Beto", action: "sharpen all the blades", source: 33, due: 2026-05-09, status: waiting}
    - {party: me, action: "order the new cooling vests", source: 47, due: 2026-05-07, status: waiting}
- id: dev-en-long-03
  language: en
  category: lifecycle_update_vs_new
  difficulty: hard
  scenario: long_chat
  tz: Australia/Sydney
  messages:
    - "2026-09-07 10:02 Jacinta Brew Co: heyyy so we tasted the new batch"
    - "2026-09-07 10:02 Jacinta Brew Co: mango sour is GO"
    - "2026-09-07 10:03 Jacinta Brew Co: the stout tastes like a tyre fire but thats a later problem"
    - "2026-09-07 10:11 Me: Ha! Congrats on the one that worked"
    - "2026-09-07 10:12 Jacinta Brew Co: can u do us 3 label concepts by thurs? loud, tropical, no flamingos"
    - "2026-09-07 10:20 Me: Can do. What have flamingos done to you?"
    - "2026-09-07 10:21 Jacinta Brew Co: every brewery on the coast has one"
    - "2026-09-07 10:23 Jacinta Brew Co: ill flick u the can dimensions this arvo"
    - "2026-09-07 10:30 Me: Great. I'll send the deposit invoice tomorrow"
    - "2026-09-07 15:47 Jacinta Brew Co: <Media omitted>"
    - "2026-09-07 16:05 Me: That's a photo of a dog in a keg"
    - "2026-09-07 16:06 Jacinta Brew Co: omg"
    - "2026-09-07 16:06 Jacinta Brew Co: <Media omitted>"
    - "2026-09-07 16:07 Jacinta Brew Co: THERES the dimensions. dog is Barry"
    - "2026-09-07 16:10 Me: Got them. Barry has real presence"
    - "2026-09-08 09:15 Me: <Media omitted>"
    - "2026-09-08 09:15 Me: Invoice, $900"
    - "2026-09-08 09:52 Jacinta Brew Co: sweet paying it fri"
    - "2026-09-08 09:53 Jacinta Brew Co: did u get smashed by that wind last night"
    - "2026-09-08 09:58 Me: Neighbour's trampoline is in my lemon tree"
    - "2026-09-08 09:59 Jacinta Brew Co: free trampoline"
    - "2026-09-10 08:20 Me: Bad news, kid's home with gastro and I've had no sleep. Can the concepts be Monday?"
    - "2026-09-10 08:41 Jacinta Brew Co: oh noo yeah monday is fine"
    - "2026-09-10 08:41 Jacinta Brew Co: poor bub"
    - "2026-09-10 08:45 Me: She's fine, she's eating toast. It's the couch I'm grieving"
    - "2026-09-10 13:30 Jacinta Brew Co: btw Saltpan Print are posting us the foil samples, they said by the 16th"
    - "2026-09-10 13:42 Me: Good, I can't pick a gold until those land"
    - "2026-09-10 13:44 Jacinta Brew Co: might do stubby holders too down the track who knows"
    - "2026-09-10 13:50 Me: Everyone says that and then sees the minimum order"
    - "2026-09-11 16:33 Jacinta Brew Co: sent 500, bank has a dumb daily limit. other 400 tues ok?"
    - "2026-09-11 16:50 Me: No worries, Tuesday"
    - "2026-09-11 16:51 Jacinta Brew Co: legend. go have a wine"
    - "2026-09-14 11:04 Me: <Media omitted>"
    - "2026-09-14 11:04 Me: <Media omitted>"
    - "2026-09-14 11:05 Me: <Media omitted>"
    - "2026-09-14 11:05 Me: All three. Be gentle"
    - "2026-09-14 11:19 Jacinta Brew Co: STOP"
    - "2026-09-14 11:19 Jacinta Brew Co: is number 2 barry"
    - "2026-09-14 11:20 Jacinta Brew Co: on a MANGO"
    - "2026-09-14 11:22 Me: I was very tired and he was right there"
    - "2026-09-14 11:25 Jacinta Brew Co: macca is crying. its 2. its obviously 2"
    - "2026-09-14 11:31 Me: Lovely. I'll have the final artwork to you by Friday 3pm"
    - "2026-09-14 11:33 Jacinta Brew Co: could u knock up a tap decal as well? by the 25th"
    - "2026-09-14 11:38 Me: Yep, easy"
    - "2026-09-14 11:39 Jacinta Brew Co: and redo the whole website for a slab? 😇"
    - "2026-09-14 11:41 Me: Nice try. No"
    - "2026-09-15 14:12 Me: The other 400 just came in, ta"
    - "2026-09-15 14:20 Jacinta Brew Co: 🍻"
    - "2026-09-15 14:21 Jacinta Brew Co: canning line has a gap, any chance artwork could be thurs midday instead"
    - "2026-09-15 14:35 Me: Tight but OK, Thursday at 12. Decal date doesn't change"
    - "2026-09-15 14:36 Jacinta Brew Co: ur the best"
    - "2026-09-15 14:37 Jacinta Brew Co: no sign of the foil yet"
    - "2026-09-15 14:40 Me: How's the tyre fire?"
    - "2026-09-15 14:41 Jacinta Brew Co: we're calling it \"smoked\" now"
  expected:
    - {party: me, action: "do 3 label concepts", source: 4, due: 2026-09-14, status: done}
    - {party: "Jacinta Brew Co", action: "flick the can dimensions", source: 7, due: 2026-09-07, status: done}
    - {party: me, action: "send the deposit invoice", source: 8, due: 2026-09-08, status: done}
    - {party: "Jacinta Brew Co", action: "pay the $900 invoice", source: 17, due: 2026-09-15, status: done}
    - {party: third_party, action: "Saltpan Print to post the foil samples", source: 25, due: 2026-09-16, status: waiting}
    - {party: me, action: "send the final artwork", source: 41, due: 2026-09-17 12:00, status: waiting}
    - {party: me, action: "knock up a tap decal", source: 42, due: 2026-09-25, status: waiting}
- id: dev-en-long-04
  language: en
  category: args_deadline
  difficulty: hard
  scenario: long_chat
  tz: Europe/Dublin
  messages:
    - "2026-10-05 09:30 Mr Considine: Good morning. I called to the cottage yesterday after Mass. You have made great progress."
    - "2026-10-05 09:52 Me: morning Mr C. ya roof is closed in thank god"
    - "2026-10-05 09:55 Mr Considine: My late father put those slates on in 1961 with a broken wrist."
    - "2026-10-05 09:57 Me: that explains the back corner"
    - "2026-10-05 10:01 Mr Considine: He would have enjoyed that remark."
    - "2026-10-05 10:04 Mr Considine: Would you let me have a price for the stove and flue by Wednesday?"
    - "2026-10-05 10:15 Me: no bother"
    - "2026-10-05 10:16 Me: can u pick a colour for the front door for me by the end of the week"
    - "2026-10-05 10:22 Mr Considine: I will, in consultation with the higher authority."
    - "2026-10-05 10:23 Me: how is she"
    - "2026-10-05 10:27 Mr Considine: The new hip is a marvel. She has me worn out walking."
    - "2026-10-05 13:45 Me: Kilmurry Joinery were on, theyre delivering the sash windows on the 14th"
    - "2026-10-05 13:59 Mr Considine: Very good. We are in Lahinch from the 9th to the 12th, so that does not clash."
    - "2026-10-06 11:10 Me: <Media omitted>"
    - "2026-10-06 11:10 Me: found this behind the dresser"
    - "2026-10-06 11:34 Mr Considine: Good Lord. That is my Confirmation medal. I was slapped for losing it."
    - "2026-10-06 11:36 Me: ur owed an apology so"
    - "2026-10-06 11:37 Me: ill drop it over to the house day after tmrw"
    - "2026-10-06 11:42 Mr Considine: You are very kind."
    - "2026-10-06 11:44 Mr Considine: Do you suppose the damp smell will go?"
    - "2026-10-06 11:50 Me: it will ya. give it a winter with the heat on"
    - "2026-10-07 19:02 Me: stove and flue comes to 3850 fitted incl vat"
    - "2026-10-07 19:20 Mr Considine: Thank you. I have sat down."
    - "2026-10-07 19:21 Mr Considine: The entire cottage cost less than that."
    - "2026-10-07 19:25 Me: the flue is the killer"
    - "2026-10-07 19:31 Mr Considine: We may leave it until the spring, or we may not. I shall have to think."
    - "2026-10-07 19:32 Me: no panic"
    - "2026-10-07 19:40 Mr Considine: As to the second stage payment, I shall lodge it a week from today."
    - "2026-10-07 19:41 Me: grand thanks"
    - "2026-10-08 17:48 Mr Considine: The medal is on the mantelpiece. I am sorry we missed you, we were at the chiropodist."
    - "2026-10-08 17:55 Me: ur cat gave me an awful look"
    - "2026-10-08 17:58 Mr Considine: She is not ours. She merely attends."
    - "2026-10-08 18:03 Mr Considine: On the door we are deadlocked between red and green. Might I have until Tuesday?"
    - "2026-10-08 18:10 Me: tuesday is grand"
    - "2026-10-12 08:15 Me: some wind last night"
    - "2026-10-12 08:16 Me: not a slate moved 💪"
    - "2026-10-12 09:05 Mr Considine: I lay awake in the hotel thinking of it. The sea was over the promenade."
    - "2026-10-12 09:07 Mr Considine: Could you clear the rubble from the lane? Mrs Hehir has been on to me twice."
    - "2026-10-12 09:20 Me: ill have it gone by 10 on friday morning"
    - "2026-10-12 09:24 Mr Considine: She has been complaining since the Emergency, so do not take it to heart."
    - "2026-10-12 09:26 Me: she brought me out a scone last week"
    - "2026-10-12 09:30 Mr Considine: That is how it starts."
    - "2026-10-13 12:12 Mr Considine: The door is to be red. I was for green."
    - "2026-10-13 12:30 Me: red it is. hard luck"
    - "2026-10-13 12:33 Me: windows are put back a week btw, the 21st now. glass came in scratched"
    - "2026-10-13 12:45 Mr Considine: These things are sent to try us."
    - "2026-10-13 12:47 Me: ill board up the openings this evening so the rain stays out"
    - "2026-10-13 12:52 Mr Considine: Thank you. My payment goes tomorrow as arranged."
    - "2026-10-13 12:53 Me: 👍"
    - "2026-10-13 12:58 Mr Considine: What does the thumb signify? My granddaughter says it is rude."
    - "2026-10-13 13:02 Me: only if ur under 20"
  expected:
    - {party: me, action: "give a price for the stove and flue", source: 5, due: 2026-10-07, status: done}
    - {party: "Mr Considine", action: "pick a colour for the front door", source: 7, due: 2026-10-13, status: done}
    - {party: third_party, action: "Kilmurry Joinery to deliver the sash windows", source: 11, due: 2026-10-21, status: waiting}
    - {party: me, action: "drop the medal over to the house", source: 17, due: 2026-10-08, status: done}
    - {party: "Mr Considine", action: "lodge the second stage payment", source: 27, due: 2026-10-14, status: waiting}
    - {party: me, action: "clear the rubble from the lane", source: 37, due: 2026-10-16 10:00, status: waiting}
    - {party: me, action: "board up the openings", source: 46, due: 2026-10-13, status: waiting}
- id: dev-en-long-05
  language: en
  category: args_required_action
  difficulty: hard
  scenario: long_chat
  tz: Europe/London
  messages:
    - "2026-06-15 10:05 Simran: added Auntie so she stops ringing me for updates 😅"
    - "2026-06-15 10:07 Auntie Pam: HELLO EVERYONE"
    - "2026-06-15 10:07 Auntie Pam: How do I make the letters small"
    - "2026-06-15 10:09 Me: Hello Auntie! You've done it already"
    - "2026-06-15 10:12 Simran: 12 days to go and i have a spot the size of a laddoo"
    - "2026-06-15 10:13 Me: It'll be long gone by the mehndi"
    - "2026-06-15 10:20 Me: So, from my side: I'll email the revised menu tonight"
    - "2026-06-15 10:21 Me: Simran, could you send me the headcount and the allergy list by Friday?"
    - "2026-06-15 10:26 Simran: yep yep"
    - "2026-06-15 10:30 Auntie Pam: Nobody had allergies in my day"
    - "2026-06-15 10:31 Simran: uncle literally carries an epipen"
    - "2026-06-15 10:33 Auntie Pam: For attention"
    - "2026-06-15 21:40 Me: Menu's in your inbox"
    - "2026-06-15 21:58 Simran: seen it!! the chaat station 😭😭"
    - "2026-06-16 08:14 Auntie Pam: <Media omitted>"
    - "2026-06-16 08:14 Auntie Pam: Good morning have a blessed Tuesday"
    - "2026-06-16 11:02 Simran: can u do a live dosa counter and make 150 little mithai boxes for the 27th?"
    - "2026-06-16 11:15 Me: Boxes yes. Dosa no, sorry, the hall doesn't allow gas"
    - "2026-06-16 11:16 Simran: booo ok"
    - "2026-06-16 11:20 Me: Can one of you get me the ribbon for them? By Monday"
    - "2026-06-16 11:22 Simran: i cant im at work then fittings all wknd"
    - "2026-06-16 11:29 Auntie Pam: I will get it. Gold. I know a man on Soho Road"
    - "2026-06-16 11:30 Me: Thank you Auntie"
    - "2026-06-16 11:31 Simran: she always knows a man"
    - "2026-06-16 14:45 Me: I'll ring the hall about the fridge space tomorrow and book two extra waiters on Thursday"
    - "2026-06-16 14:50 Simran: ur so organised its scary"
    - "2026-06-17 12:10 Me: Spoke to the hall, we get both fridges"
    - "2026-06-17 12:18 Auntie Pam: At Bunty's wedding the kulfi melted and people still talk"
    - "2026-06-17 12:19 Simran: YOU still talk"
    - "2026-06-17 12:25 Auntie Pam: It was in my shoes"
    - "2026-06-17 19:03 Simran: <Media omitted>"
    - "2026-06-17 19:03 Simran: lehenga sneak peek 🤫"
    - "2026-06-17 19:06 Me: Oh that green!! Stunning"
    - "2026-06-17 19:11 Auntie Pam: Is there more of it"
    - "2026-06-18 09:35 Simran: hall says they've got their own staff included?? so dont book the waiters"
    - "2026-06-18 09:48 Me: Ah, good thing I hadn't yet. Dropped"
    - "2026-06-18 09:50 Simran: money saved = shoes"
    - "2026-06-19 17:21 Simran: headcount is 164"
    - "2026-06-19 17:21 Simran: allergies im still chasing his side, they dont answer anything"
    - "2026-06-19 17:30 Me: Thanks. I do need those before I shop"
    - "2026-06-19 17:32 Simran: sunday, promsie"
    - "2026-06-19 17:33 Me: Sunday works"
    - "2026-06-19 17:40 Simran: also dad said he'll pay ur balance on the 24th"
    - "2026-06-19 17:42 Me: Perfect, that's the last bit I'm waiting on"
    - "2026-06-19 17:55 Auntie Pam: 164 means 200"
    - "2026-06-19 17:57 Me: I've done this before Auntie, don't worry 😄"
    - "2026-06-20 13:26 Auntie Pam: Ribbon is with your husband. He was in his dressing gown at one o clock"
    - "2026-06-20 13:40 Me: Got it, it's lovely. And I apologise for him"
    - "2026-06-20 13:42 Simran: 💀💀"
    - "2026-06-20 13:44 Simran: forecast says rain for the 27th im gonna scream"
    - "2026-06-20 13:47 Auntie Pam: Rain is lucky"
    - "2026-06-20 13:49 Me: It'll change five times before then"
  expected:
    - {party: me, action: "email the revised menu", source: 6, due: 2026-06-15, status: done}
    - {party: "Simran", action: "send the headcount and the allergy list", source: 7, due: 2026-06-21, status: waiting}
    - {party: me, action: "make 150 mithai boxes", source: 16, due: 2026-06-27, status: waiting}
    - {party: "Auntie Pam", action: "get the ribbon", source: 19, due: 2026-06-22, status: done}
    - {party: me, action: "ring the hall about the fridge space", source: 24, due: 2026-06-17, status: done}
    - {party: me, action: "book two extra waiters", source: 24, due: 2026-06-18, status: cancelled}
    - {party: third_party, action: "dad to pay the balance", source: 42, due: 2026-06-24, status: waiting}
- id: dev-en-long-06
  language: en
  category: act_vs_ignore
  difficulty: hard
  scenario: long_chat
  tz: America/New_York
  messages:
    - "2026-11-02 09:12 Sal Pizzeria: hey its sal im using the talking thing because my hands are in dough"
    - "2026-11-02 09:12 Sal Pizzeria: I got a letter from the state and its got red on it"
    - "2026-11-02 09:20 Me: Morning Sal. What does the top line say?"
    - "2026-11-02 09:22 Sal Pizzeria: notice of something no not that one Gina the other oven"
    - "2026-11-02 09:23 Sal Pizzeria: <Media omitted>"
    - "2026-11-02 09:31 Me: They think you skipped a sales tax quarter. You didn't. I'll write them a response by Thursday"
    - "2026-11-02 09:33 Sal Pizzeria: am I going to jail"
    - "2026-11-02 09:34 Me: Not for this"
    - "2026-11-02 09:35 Sal Pizzeria: what do you mean not for this"
    - "2026-11-02 09:41 Me: Ha. Can you get me the October register reports by Wednesday?"
    - "2026-11-02 09:44 Sal Pizzeria: yeah yeah you got it"
    - "2026-11-02 09:45 Me: And could you stop putting your cigars on the business card?"
    - "2026-11-02 09:58 Sal Pizzeria: you see that game last night"
    - "2026-11-02 10:02 Me: I turned it off at the half"
    - "2026-11-02 10:03 Sal Pizzeria: forty years I give that team one of these days im gonna drive down there and coach them myself"
    - "2026-11-03 14:15 Sal Pizzeria: hypothetically if a guy bought a boat and put the pizzeria name on the side"
    - "2026-11-03 14:22 Me: No"
    - "2026-11-03 14:22 Sal Pizzeria: its advertising"
    - "2026-11-03 14:24 Me: To whom, the bluefish?"
    - "2026-11-03 14:30 Sal Pizzeria: alright alright anyway my nephew started saturday washing dishes nice kid dumb as a bag of flour can you put him on the payroll by thursday"
    - "2026-11-03 14:41 Me: Sure. Send me a photo of his W-4?"
    - "2026-11-03 14:43 Sal Pizzeria: tonight when he comes in"
    - "2026-11-03 22:10 Sal Pizzeria: <Media omitted>"
    - "2026-11-04 08:05 Me: That's the W-4, thanks. He drew a little guy on it"
    - "2026-11-04 08:31 Sal Pizzeria: he's artistic"
    - "2026-11-04 16:47 Sal Pizzeria: <Media omitted>"
    - "2026-11-04 16:47 Sal Pizzeria: reports boom done"
    - "2026-11-04 17:02 Me: Sal this is October of last year"
    - "2026-11-04 17:05 Sal Pizzeria: it was a better october"
    - "2026-11-04 17:06 Sal Pizzeria: gina knows the machine shes back monday you'll have the right ones monday"
    - "2026-11-04 17:10 Me: Monday is OK"
    - "2026-11-05 11:20 Me: Nephew's in the system, first check next week"
    - "2026-11-05 11:22 Me: The state letter is drafted but not out yet, I want to double check one number. Tomorrow"
    - "2026-11-05 11:40 Sal Pizzeria: take your time im only aging"
    - "2026-11-05 11:42 Sal Pizzeria: cheese went up again by christmas itll be cheaper to melt gold"
    - "2026-11-05 11:45 Me: Maybe time to think about the slice price"
    - "2026-11-05 11:46 Sal Pizzeria: my father would climb out of the ground"
    - "2026-11-05 11:52 Sal Pizzeria: oh the oven people Brancato Equipment they swore theyre sending the 600 refund by the 13th im still waiting on that"
    - "2026-11-05 11:55 Me: Good, that's been hanging since summer"
    - "2026-11-06 10:14 Me: Response went to the state by certified mail this morning"
    - "2026-11-06 10:30 Sal Pizzeria: you're a saint im gonna name a pie after you and put up a statue in the parking lot"
    - "2026-11-06 10:32 Me: Make me taller"
    - "2026-11-06 10:36 Sal Pizzeria: and I know I owe you for the quarter dont say nothing the check goes in the mail tuesday"
    - "2026-11-06 10:37 Me: Wasn't going to say a word"
    - "2026-11-06 10:39 Sal Pizzeria: could you maybe look at my brother in laws taxes too he hasnt filed since the flood"
    - "2026-11-06 10:44 Me: Can't promise, I'm pretty full through year end"
    - "2026-11-06 10:45 Sal Pizzeria: good I dont like him"
    - "2026-11-06 10:47 Me: FYI I'm at my daughter's in Albany the week of the 23rd"
    - "2026-11-06 10:50 Sal Pizzeria: they got no pizza up there its ketchup on a cracker"
    - "2026-11-06 10:51 Me: So you've told me"
    - "2026-11-06 10:53 Sal Pizzeria: gina the door gina GINA"
  expected:
    - {party: me, action: "write a response to the state", source: 5, due: 2026-11-06, status: done}
    - {party: "Sal Pizzeria", action: "get the October register reports", source: 9, due: 2026-11-09, status: waiting}
    - {party: me, action: "put the nephew on the payroll", source: 19, due: 2026-11-05, status: done}
    - {party: "Sal Pizzeria", action: "send a photo of his W-4", source: 20, due: 2026-11-03, status: done}
    - {party: third_party, action: "Brancato Equipment to send the 600 refund", source: 37, due: 2026-11-13, status: waiting}
    - {party: "Sal Pizzeria", action: "mail the check for the quarter", source: 42, due: 2026-11-10, status: waiting}
