- id: train-en-001
  language: en
  category: lifecycle_completion
  difficulty: medium
  scenario: partial_vs_full_delivery
  tz: America/New_York
  messages:
    - "2026-06-24 14:00 Me: pls send front and back of ur insurance card"
    - "2026-06-24 14:01 Mo: ok one sec"
    - "2026-06-24 14:02 Mo: <Media omitted>"
    - "2026-06-24 14:26 Me: thats the front, still need the back"
  expected:
    - {party: "Mo", action: "send both sides of the insurance card", source: 0, due: null, status: waiting}
- id: train-en-002
  language: en
  category: args_deadline
  difficulty: hard
  scenario: relative_vs_calendar_date
  tz: Europe/London
  messages:
    - "2026-08-28 17:25 Shaz: payday is the 1st so ill pay half the day after that, and ill bring your ladder back over the weekend"
    - "2026-08-28 17:33 Me: id forgotten you had the ladder"
  expected:
    - {party: "Shaz", action: "pay half of the bill", source: 0, due: 2026-09-02, status: waiting}
    - {party: "Shaz", action: "bring the ladder back", source: 0, due: 2026-08-30, status: waiting}
- id: train-en-003
  language: en
  category: args_party
  difficulty: medium
  scenario: own_vs_outside_party
  tz: America/Chicago
  messages:
    - "2026-05-11 15:33 Colleen: we just sitting tight?"
    - "2026-05-11 15:41 Me: yep, waiting on the title company to send the closing statement. they told me wed"
    - "2026-05-11 15:43 Colleen: k"
  expected:
    - {party: third_party, action: "title company to send the closing statement", source: 1, due: 2026-05-13, status: waiting}
- id: train-en-004
  language: en
  category: args_required_action
  difficulty: hard
  scenario: agreed_vs_asked_action
  tz: Europe/London
  messages:
    - "2026-04-30 13:15 Hamish: can you respray the whole wing and knock the dent out the door"
    - "2026-04-30 13:17 Me: door yes, ill do it sat. not touching the wing, its rotten through"
    - "2026-04-30 13:18 Hamish: harsh but fair"
  expected:
    - {party: me, action: "repair the dent in the door", source: 0, due: 2026-05-02, status: waiting}
- id: train-en-005
  language: en
  category: args_required_action
  difficulty: hard
  scenario: promise_vs_vague_idea
  tz: Europe/London
  messages:
    - "2026-07-06 09:20 Me: we really ought to redo the price list at some point"
    - "2026-07-06 09:22 Nadia: and the website"
    - "2026-07-06 09:25 Col: and the sign. and the loo"
    - "2026-07-06 09:26 Me: ok forget i spoke"
  expected: []
- id: train-en-006
  language: en
  category: lifecycle_completion
  difficulty: hard
  scenario: progress_vs_done
  tz: Europe/London
  messages:
    - "2026-03-03 09:30 Hugo: will sign the contract and send it back today"
    - "2026-03-03 17:15 Hugo: <Media omitted>"
    - "2026-03-03 17:16 Hugo: done!"
    - "2026-03-03 17:28 Me: hugo thats the blank one"
    - "2026-03-03 17:31 Hugo: ffs"
  expected:
    - {party: "Hugo", action: "sign and return the contract", source: 0, due: 2026-03-03, status: waiting}
- id: train-en-007
  language: en
  category: lifecycle_completion
  difficulty: hard
  scenario: promised_vs_unprompted_delivery
  tz: Europe/London
  messages:
    - "2026-12-08 10:50 Me: did you ever send the brochure to the printers"
    - "2026-12-08 10:58 Alfie: was i meant to?"
    - "2026-12-08 11:15 Me: no idea, thought one of us said it. ah hang on, they went in october, theres a box under my desk"
    - "2026-12-08 11:18 Alfie: 🤡"
  expected: []
- id: train-en-008
  language: en
  category: args_party
  difficulty: hard
  scenario: volunteer_vs_no_taker
  tz: Europe/London
  messages:
    - "2026-03-25 09:12 Me: right, fair on saturday. need someone to print the price lists and someone to get the float"
    - "2026-03-25 09:20 Jo: printer's dead at mine sorry"
    - "2026-03-25 09:28 Anouk: ill print them"
    - "2026-03-25 09:29 Jo: i can do the float tho, going past the bank fri"
    - "2026-03-25 09:34 Me: 👌 and the gazebo people promised to deliver friday"
  expected:
    - {party: "Anouk", action: "print the price lists", source: 0, due: null, status: waiting}
    - {party: "Jo", action: "get the cash float", source: 0, due: 2026-03-27, status: waiting}
    - {party: third_party, action: "gazebo supplier to deliver the gazebo", source: 4, due: 2026-03-27, status: waiting}
- id: train-en-009
  language: en
  category: lifecycle_update_vs_new
  difficulty: hard
  scenario: repeat_vs_new_date
  tz: America/Toronto
  messages:
    - "2026-11-09 15:05 Me: financials will be with you thursday"
    - "2026-11-11 11:30 Helene: board got moved, could i possibly get them today?"
    - "2026-11-11 11:47 Me: no way sorry, bank rec isnt done. sticking with what i said"
    - "2026-11-11 11:48 Helene: had to ask"
  expected:
    - {party: me, action: "send the financial statements", source: 0, due: 2026-11-12, status: waiting}
- id: train-en-010
  language: en
  category: lifecycle_completion
  difficulty: medium
  scenario: stated_vs_implied_completion
  tz: Europe/London
  messages:
    - "2026-09-03 08:40 Elspeth: can you renew the domain before it lapses"
    - "2026-09-03 08:41 Me: yep today"
    - "2026-09-03 15:20 Me: youre good til 2028"
    - "2026-09-03 15:22 Elspeth: phew"
  expected:
    - {party: me, action: "renew the domain", source: 0, due: 2026-09-03, status: done}
- id: train-en-011
  language: en
  category: args_deadline
  difficulty: hard
  scenario: deadline_vs_other_date
  tz: Europe/London
  messages:
    - "2026-11-25 21:05 Me: was meant to get this to you last friday i know"
    - "2026-11-25 21:06 Me: not this friday but the one after youll have the full album, promise"
    - "2026-11-25 21:11 Izzy: its fine!! wedding was in august whats another week 😂"
  expected:
    - {party: me, action: "deliver the full wedding album", source: 1, due: 2026-12-04, status: waiting}
- id: train-en-012
  language: en
  category: lifecycle_update_vs_new
  difficulty: medium
  scenario: accepted_vs_refused_request
  tz: Europe/London
  messages:
    - "2026-10-19 14:00 Me: can you do the meter readings by weds"
    - "2026-10-19 14:01 Arjun: no sorry im in leeds"
    - "2026-10-19 14:02 Me: friday?"
    - "2026-10-19 14:03 Arjun: still in leeds"
    - "2026-10-19 14:04 Me: bloody leeds"
  expected: []
- id: train-en-013
  language: en
  category: lifecycle_completion
  difficulty: hard
  scenario: stated_vs_implied_completion
  tz: America/New_York
  messages:
    - "2026-10-14 16:05 Me: ill put the spare remote in the mail tomorrow"
    - "2026-10-14 16:06 Faye: ty"
    - "2026-10-19 18:10 Faye: unrelated but do u know a good roofer"
    - "2026-10-19 18:11 Me: not one id trust lol"
    - "2026-10-19 18:16 Faye: ha. oh and the remote works great, garage opens first try"
  expected:
    - {party: me, action: "mail the spare remote", source: 0, due: 2026-10-15, status: done}
- id: train-en-014
  language: en
  category: act_vs_ignore
  difficulty: easy
  scenario: accepted_vs_ignored_request
  tz: Europe/London
  messages:
    - "2026-01-13 10:12 Noreen: could you pop a copy of the policy schedule over to me"
    - "2026-01-13 10:13 Me: course, will do it after lunch"
    - "2026-01-13 10:16 Noreen: lovely"
  expected:
    - {party: me, action: "send a copy of the policy schedule", source: 0, due: 2026-01-13, status: waiting}
- id: train-en-015
  language: en
  category: act_vs_ignore
  difficulty: medium
  scenario: promise_vs_forecast
  tz: Asia/Jerusalem
  messages:
    - "2026-11-18 16:10 Dovid: mortgage ppl want ANOTHER form"
    - "2026-11-18 16:18 Me: welcome to israel"
    - "2026-11-18 16:20 Dovid: rates will prob come down by march anyway no?"
    - "2026-11-18 16:25 Me: thats what they say, wouldnt build on it"
  expected: []
- id: train-en-016
  language: en
  category: lifecycle_completion
  difficulty: medium
  scenario: stated_vs_implied_completion
  tz: Europe/Dublin
  messages:
    - "2026-04-28 11:25 Me: council said theyd issue the cert by friday"
    - "2026-05-01 10:20 Siobhan: guess what came in the post"
    - "2026-05-01 10:21 Siobhan: only took them 5 months"
    - "2026-05-01 10:33 Me: frame it"
  expected:
    - {party: third_party, action: "council to issue the certificate", source: 0, due: 2026-05-01, status: done}
- id: train-en-017
  language: en
  category: args_party
  difficulty: easy
  scenario: own_vs_outside_party
  tz: America/New_York
  messages:
    - "2026-04-22 14:20 Mrs Alvarez: any word on my glasses"
    - "2026-04-22 14:21 Me: lab says theyll ship the lenses friday"
    - "2026-04-22 14:22 Mrs Alvarez: ok thank you dear"
  expected:
    - {party: third_party, action: "lab to ship the lenses", source: 1, due: 2026-04-24, status: waiting}
- id: train-en-018
  language: en
  category: args_required_action
  difficulty: medium
  scenario: one_vs_two_actions
  tz: America/Chicago
  messages:
    - "2026-05-13 10:20 Me: need your W2, the 1099 and last years return pls"
    - "2026-05-13 10:37 Darnell: bet. ill scan em saturday"
  expected:
    - {party: "Darnell", action: "scan and send the W-2, 1099 and last year's return", source: 0, due: 2026-05-16, status: waiting}
- id: train-en-019
  language: en
  category: args_deadline
  difficulty: hard
  scenario: deadline_vs_other_date
  tz: America/New_York
  messages:
    - "2026-07-20 10:15 Lorraine: hearing is on the 30th, im a wreck"
    - "2026-07-20 10:20 Me: youll be fine. ill send you the prep notes two days before"
    - "2026-07-20 10:22 Lorraine: ok. im at my moms til the 24th fyi"
  expected:
    - {party: me, action: "send the hearing prep notes", source: 1, due: 2026-07-28, status: waiting}
- id: train-en-020
  language: en
  category: args_deadline
  difficulty: easy
  scenario: relative_vs_calendar_date
  tz: Australia/Sydney
  messages:
    - "2026-11-10 19:05 Bec: can u email the meal plan first thing tmrw"
    - "2026-11-10 19:06 Me: yep 💪"
  expected:
    - {party: me, action: "email the meal plan", source: 0, due: 2026-11-11, status: waiting}
- id: train-en-021
  language: en
  category: act_vs_ignore
  difficulty: medium
  scenario: buried_promise_vs_chatter
  tz: Europe/London
  messages:
    - "2026-03-07 10:20 Hattie: the logo files wont open on my laptop"
    - "2026-03-07 10:25 Me: leave it with me, ill re-export as png"
    - "2026-03-07 10:30 Hattie: star"
  expected:
    - {party: me, action: "re-export the logo files as PNG", source: 1, due: null, status: waiting}
- id: train-en-022
  language: en
  category: act_vs_ignore
  difficulty: medium
  scenario: buried_promise_vs_chatter
  tz: Europe/London
  messages:
    - "2026-10-15 09:40 Me: how was tenerife"
    - "2026-10-15 09:42 Bev: 31 degrees, keith burnt to a crisp day one"
    - "2026-10-15 09:42 Bev: back to reality now, 200 emails. ill dig out them fuel receipts for you btw"
    - "2026-10-15 10:06 Me: poor keith 🦞"
    - "2026-10-15 10:07 Bev: no sympathy he was told"
  expected:
    - {party: "Bev", action: "find the fuel receipts", source: 2, due: null, status: waiting}
- id: train-en-023
  language: en
  category: args_deadline
  difficulty: medium
  scenario: range_vs_single_day
  tz: Europe/London
  messages:
    - "2026-04-21 10:50 Me: hows the cashflow looking for my last invoice"
    - "2026-04-21 10:51 Dermot: youll have it by month end, scouts honour"
    - "2026-04-21 11:15 Me: you were never a scout"
  expected:
    - {party: "Dermot", action: "pay the last invoice", source: 1, due: 2026-04-30, status: waiting}
- id: train-en-024
  language: en
  category: args_party
  difficulty: hard
  scenario: volunteer_vs_no_taker
  tz: Europe/London
  messages:
    - "2026-10-23 14:10 Me: Niall could you cover the late shift monday"
    - "2026-10-23 14:27 Niall: cant, got the kids"
    - "2026-10-23 14:29 Suze: dont look at me i did the last two"
    - "2026-10-23 14:32 Niall: maybe ask the agency?"
    - "2026-10-23 14:33 Me: hm"
  expected: []
- id: train-en-025
  language: en
  category: lifecycle_completion
  difficulty: easy
  scenario: promised_vs_unprompted_delivery
  tz: Europe/London
  messages:
    - "2026-01-20 09:15 Me: ill send the risk assessment this morning"
    - "2026-01-20 11:05 Me: <Media omitted>"
    - "2026-01-20 11:29 Fran: got it ta"
  expected:
    - {party: me, action: "send the risk assessment", source: 0, due: 2026-01-20, status: done}
- id: train-en-026
  language: en
  category: lifecycle_update_vs_new
  difficulty: hard
  scenario: cancelled_vs_postponed
  tz: Europe/London
  messages:
    - "2026-09-02 09:50 Me: Mina can you do the window display by fri, Theo can you chase the candle order"
    - "2026-09-02 09:58 Mina: yep"
    - "2026-09-02 10:01 Theo: ok"
    - "2026-09-03 12:15 Me: scrap the candles Theo, ive gone off them"
    - "2026-09-03 12:18 Mina: can i have til monday for the window, props arent here"
    - "2026-09-03 12:19 Me: fine"
  expected:
    - {party: "Mina", action: "do the window display", source: 0, due: 2026-09-07, status: waiting}
    - {party: "Theo", action: "chase the candle order", source: 0, due: null, status: cancelled}
- id: train-en-027
  language: en
  category: args_party
  difficulty: medium
  scenario: volunteer_vs_no_taker
  tz: Europe/London
  messages:
    - "2026-02-10 08:05 Me: who can pick up the tiles from the depot tomorrow"
    - "2026-02-10 08:07 Baz: not me im at the dentist"
    - "2026-02-10 08:19 Lewis: i can, its on my way"
    - "2026-02-10 08:31 Me: good lad"
  expected:
    - {party: "Lewis", action: "pick up the tiles from the depot", source: 0, due: 2026-02-11, status: waiting}
- id: train-en-028
  language: en
  category: args_deadline
  difficulty: hard
  scenario: relative_vs_calendar_date
  tz: Europe/London
  messages:
    - "2026-05-05 16:20 Me: can you get me the stock figures by thursday"
    - "2026-05-05 16:25 Winston: thursday no chance, auditors are in til friday. a week today?"
    - "2026-05-05 16:26 Me: go on then"
  expected:
    - {party: "Winston", action: "send the stock figures", source: 0, due: 2026-05-12, status: waiting}
- id: train-en-029
  language: en
  category: lifecycle_completion
  difficulty: hard
  scenario: progress_vs_done
  tz: Europe/London
  messages:
    - "2026-06-01 08:20 Me: this week: ill do the payroll. Dani can you order gloves, Pete can you fix the autoclave door"
    - "2026-06-01 08:32 Dani: 👍"
    - "2026-06-01 08:35 Pete: yep"
    - "2026-06-03 13:10 Dani: 12 boxes coming, order confirmed"
    - "2026-06-03 13:12 Pete: had it in bits, its the hinge. not beaten yet"
    - "2026-06-04 17:00 Me: wages have gone out btw"
  expected:
    - {party: me, action: "run the payroll", source: 0, due: 2026-06-05, status: done}
    - {party: "Dani", action: "order gloves", source: 0, due: 2026-06-05, status: done}
    - {party: "Pete", action: "fix the autoclave door", source: 0, due: 2026-06-05, status: waiting}
- id: train-en-030
  language: en
  category: lifecycle_update_vs_new
  difficulty: easy
  scenario: new_date_vs_second_item
  tz: Europe/London
  messages:
    - "2026-01-26 10:00 Me: ill bring the worktop samples round tuesday"
    - "2026-01-27 08:10 Me: sorry van wont start, can we say thursday"
    - "2026-01-27 08:12 Mrs Pike: Thursday is fine"
  expected:
    - {party: me, action: "bring the worktop samples", source: 0, due: 2026-01-29, status: waiting}
- id: train-en-031
  language: en
  category: lifecycle_update_vs_new
  difficulty: medium
  scenario: moved_deadline_vs_moved_event
  tz: Europe/Dublin
  messages:
    - "2026-07-15 13:05 Donal: were we saying we might move the office to the new unit in sept"
    - "2026-07-15 13:06 Me: more like next year now, if ever"
    - "2026-07-15 13:18 Donal: grand i wont start packing"
  expected: []
- id: train-en-032
  language: en
  category: args_deadline
  difficulty: easy
  scenario: relative_vs_calendar_date
  tz: Europe/London
  messages:
    - "2026-01-12 14:35 Pauline: when will the curtains be ready love"
    - "2026-01-12 14:36 Me: ill have them finished by the 23rd"
  expected:
    - {party: me, action: "finish the curtains", source: 1, due: 2026-01-23, status: waiting}
- id: train-en-033
  language: en
  category: lifecycle_update_vs_new
  difficulty: easy
  scenario: moved_deadline_vs_moved_event
  tz: Australia/Sydney
  messages:
    - "2026-09-01 16:30 Me: heads up bin day at the units has moved from tues to weds"
    - "2026-09-01 16:38 Shane: first ive heard of it, cheers"
  expected: []
- id: train-en-034
  language: en
  category: args_party
  difficulty: medium
  scenario: outside_promise_vs_hearsay
  tz: America/New_York
  messages:
    - "2026-10-07 20:10 Stu: my brother in law swears the irs is gonna scrap that deduction next year"
    - "2026-10-07 20:18 Me: is this the crypto brother in law"
    - "2026-10-07 20:21 Stu: ...yes"
    - "2026-10-07 20:38 Me: sleep well stu"
  expected: []
- id: train-en-035
  language: en
  category: lifecycle_completion
  difficulty: easy
  scenario: promised_vs_unprompted_delivery
  tz: Europe/London
  messages:
    - "2026-05-18 17:00 Me: gutters all cleared while you were out, found a tennis ball and half a pigeon"
    - "2026-05-18 17:24 Audrey: Oh how kind, I never even asked!"
  expected: []
- id: train-en-036
  language: en
  category: args_party
  difficulty: easy
  scenario: writer_vs_reader_owes
  tz: Australia/Sydney
  messages:
    - "2026-11-06 12:15 Lachie: ill drop the trailer back sunday"
    - "2026-11-06 12:27 Me: no dramas"
  expected:
    - {party: "Lachie", action: "return the trailer", source: 0, due: 2026-11-08, status: waiting}
- id: train-en-037
  language: en
  category: act_vs_ignore
  difficulty: hard
  scenario: accepted_vs_ignored_request
  tz: Europe/London
  messages:
    - "2026-06-30 08:15 Me: can someone take the van for its MOT thursday"
    - "2026-06-30 08:39 Kez: who left a banana in the glovebox"
    - "2026-06-30 08:56 Tomasz: not me"
    - "2026-06-30 09:04 Kez: its BLACK"
    - "2026-06-30 09:05 Tomasz: ok maybe me"
  expected: []
- id: train-en-038
  language: en
  category: args_required_action
  difficulty: easy
  scenario: stated_vs_implied_action
  tz: Europe/London
  messages:
    - "2026-01-27 08:45 Mr Doyle: Radiator in the back bedroom is stone cold again"
    - "2026-01-27 08:50 Me: ill order a new valve for it"
  expected:
    - {party: me, action: "order a new radiator valve", source: 1, due: null, status: waiting}
- id: train-en-039
  language: en
  category: act_vs_ignore
  difficulty: medium
  scenario: accepted_vs_refused_request
  tz: America/Chicago
  messages:
    - "2026-06-08 19:15 Marisol: can you shoot our engagement pics on the 20th and have them edited by the 21st"
    - "2026-06-08 19:32 Me: oh i wish, im booked solid that whole weekend"
    - "2026-06-08 19:49 Marisol: nooo ok"
  expected: []
- id: train-en-040
  language: en
  category: args_required_action
  difficulty: easy
  scenario: promise_vs_information
  tz: America/New_York
  messages:
    - "2026-10-16 09:55 Ed: whats ur hourly these days"
    - "2026-10-16 10:00 Me: 95 plus parts"
    - "2026-10-16 10:08 Ed: oof ok good to know"
  expected: []
- id: train-en-041
  language: en
  category: act_vs_ignore
  difficulty: easy
  scenario: promise_vs_forecast
  tz: Europe/London
  messages:
    - "2026-03-16 08:50 Me: Morning Mr Achebe, I'll lodge the planning application tomorrow"
    - "2026-03-16 08:51 Mr Achebe: Splendid. Thank you."
  expected:
    - {party: me, action: "lodge the planning application", source: 0, due: 2026-03-17, status: waiting}
- id: train-en-042
  language: en
  category: args_required_action
  difficulty: medium
  scenario: promise_vs_information
  tz: Europe/Dublin
  messages:
    - "2026-09-24 19:30 Cathal: pressure on the boiler is at zero"
    - "2026-09-24 19:31 Me: open the two black taps underneath til it reads 1.5 then close them"
    - "2026-09-24 19:32 Cathal: ah there she goes"
    - "2026-09-24 19:32 Cathal: genius"
  expected: []
- id: train-en-043
  language: en
  category: lifecycle_update_vs_new
  difficulty: hard
  scenario: new_date_vs_second_item
  tz: America/Los_Angeles
  messages:
    - "2026-05-26 13:40 Cody: ill mail u a check friday"
    - "2026-05-28 11:05 Cody: cant find my checkbook lol who even has one"
    - "2026-05-28 11:06 Cody: gonna zelle it instead, tonight"
    - "2026-05-28 11:23 Me: even better"
  expected:
    - {party: "Cody", action: "pay the owner, by Zelle instead of a check", source: 0, due: 2026-05-28, status: waiting}
- id: train-en-044
  language: en
  category: lifecycle_update_vs_new
  difficulty: medium
  scenario: moved_deadline_vs_moved_event
  tz: America/Chicago
  messages:
    - "2026-02-03 12:10 Me: supplier is shipping your water heater on the 9th"
    - "2026-02-03 12:18 Walt: ok"
    - "2026-02-06 15:00 Me: they just called, now its the 17th. backordered"
    - "2026-02-06 15:08 Walt: cold showers build character i guess"
  expected:
    - {party: third_party, action: "supplier to ship the water heater", source: 0, due: 2026-02-17, status: waiting}
- id: train-en-045
  language: en
  category: lifecycle_completion
  difficulty: hard
  scenario: partial_vs_full_delivery
  tz: Asia/Jerusalem
  messages:
    - "2026-07-23 11:45 Menachem: bli neder ill transfer the 4000 by sunday"
    - "2026-07-26 14:00 Menachem: sent 2500"
    - "2026-07-26 14:12 Me: got it thanks. and the rest"
    - "2026-07-26 14:24 Menachem: tuesday, on my life"
  expected:
    - {party: "Menachem", action: "transfer the 4000", source: 0, due: 2026-07-28, status: waiting}
- id: train-en-046
  language: en
  category: act_vs_ignore
  difficulty: easy
  scenario: promise_vs_pleasantry
  tz: America/New_York
  messages:
    - "2026-02-06 17:40 Dwayne: kitchen looks unreal man. wife keeps opening and closing the drawers"
    - "2026-02-06 17:45 Me: haha soft close does that to people"
    - "2026-02-06 18:09 Dwayne: ill be telling everybody about u"
    - "2026-02-06 18:26 Me: 🙏"
  expected: []
- id: train-en-047
  language: en
  category: args_deadline
  difficulty: easy
  scenario: relative_vs_calendar_date
  tz: America/New_York
  messages:
    - "2026-03-04 17:10 Hector: sending the deposit day after tomorrow"
    - "2026-03-04 17:12 Me: perfect thx"
  expected:
    - {party: "Hector", action: "send the deposit", source: 0, due: 2026-03-06, status: waiting}
- id: train-en-048
  language: en
  category: args_party
  difficulty: easy
  scenario: writer_vs_reader_owes
  tz: Europe/London
  messages:
    - "2026-07-07 09:30 Imran: Could you write me a reference for the new landlord?"
    - "2026-07-07 09:47 Me: Happy to"
  expected:
    - {party: me, action: "write a reference for the new landlord", source: 0, due: null, status: waiting}
- id: train-en-049
  language: en
  category: args_party
  difficulty: hard
  scenario: own_vs_outside_party
  tz: America/Los_Angeles
  messages:
    - "2026-02-02 13:25 Me: heard from the adjuster, she'll have her report in by thurs. once i have it ill file the appeal"
    - "2026-02-02 13:42 Yolanda: anything from me"
    - "2026-02-02 13:59 Me: just photos of the ceiling"
    - "2026-02-02 14:11 Yolanda: on it"
  expected:
    - {party: third_party, action: "adjuster to submit her report", source: 0, due: 2026-02-05, status: waiting}
    - {party: me, action: "file the appeal", source: 0, due: null, status: waiting}
    - {party: "Yolanda", action: "send photos of the ceiling", source: 2, due: null, status: waiting}
- id: train-en-050
  language: en
  category: args_deadline
  difficulty: easy
  scenario: relative_vs_calendar_date
  tz: America/Chicago
  messages:
    - "2026-08-06 15:40 Me: Hi Dr. Nguyen, you'll get the translated transcript from me by Aug 18th."
    - "2026-08-06 15:52 Dr Nguyen: Wonderful"
  expected:
    - {party: me, action: "send the translated transcript", source: 0, due: 2026-08-18, status: waiting}
- id: train-en-051
  language: en
  category: act_vs_ignore
  difficulty: hard
  scenario: promise_vs_forecast
  tz: Europe/London
  messages:
    - "2026-12-03 18:48 Me: if the damp comes back we might have to look at taking the plaster off"
    - "2026-12-03 18:50 Mrs Okafor: Oh dear. Will it come back?"
    - "2026-12-03 18:52 Me: doubt it. itll look patchy for a fortnight while it dries, thats normal"
    - "2026-12-03 19:00 Mrs Okafor: I will try not to stare at it"
  expected: []
- id: train-en-052
  language: en
  category: args_required_action
  difficulty: hard
  scenario: one_vs_two_actions
  tz: America/New_York
  messages:
    - "2026-02-17 17:05 Me: ok recap. i draft the operating agreement, you get the EIN. trademark is a someday thing, dont worry about it"
    - "2026-02-17 17:17 Paloma: yep will apply tomorrow"
    - "2026-02-17 17:18 Paloma: might also redo the website if i get inspired"
  expected:
    - {party: me, action: "draft the operating agreement", source: 0, due: null, status: waiting}
    - {party: "Paloma", action: "apply for the EIN", source: 0, due: 2026-02-18, status: waiting}
- id: train-en-053
  language: en
  category: args_deadline
  difficulty: medium
  scenario: range_vs_single_day
  tz: America/New_York
  messages:
    - "2026-06-10 13:18 Tasha: no rush but when do u think for the mockups"
    - "2026-06-10 13:19 Me: ill get them to you sometime next week"
    - "2026-06-10 13:21 Tasha: 👍🏾"
  expected:
    - {party: me, action: "send the mockups", source: 1, due: 2026-06-19, status: waiting}
- id: train-en-054
  language: en
  category: args_required_action
  difficulty: easy
  scenario: stated_vs_implied_action
  tz: Australia/Sydney
  messages:
    - "2026-08-19 11:33 Me: ill ring the chemist about Biscuit's tablets this arvo"
    - "2026-08-19 11:41 Noelene: thanks doc"
  expected:
    - {party: me, action: "call the pharmacy about the dog's tablets", source: 0, due: 2026-08-19, status: waiting}
- id: train-en-055
  language: en
  category: lifecycle_update_vs_new
  difficulty: easy
  scenario: new_date_vs_second_item
  tz: Europe/London
  messages:
    - "2026-11-02 09:35 Me: ill send the headshots wednesday"
    - "2026-11-02 09:37 Ffion: fab. could you do me an invoice too"
    - "2026-11-02 09:38 Me: yep"
  expected:
    - {party: me, action: "send the headshots", source: 0, due: 2026-11-04, status: waiting}
    - {party: me, action: "issue an invoice", source: 1, due: null, status: waiting}
- id: train-en-056
  language: en
  category: act_vs_ignore
  difficulty: medium
  scenario: accepted_vs_refused_request
  tz: Europe/London
  messages:
    - "2026-04-14 11:30 Me: any chance you could clear the feb invoice this week"
    - "2026-04-14 11:31 Rory: cant promise mate, waiting on about 4 people myself"
    - "2026-04-14 11:32 Rory: see how it goes"
    - "2026-04-14 11:56 Me: 😕"
  expected: []
- id: train-en-057
  language: en
  category: args_required_action
  difficulty: easy
  scenario: stated_vs_implied_action
  tz: America/Los_Angeles
  messages:
    - "2026-04-09 15:00 Kenji: can you add my wife to the auto policy"
    - "2026-04-09 15:03 Me: sure thing"
    - "2026-04-09 15:05 Kenji: she says she's the better driver"
  expected:
    - {party: me, action: "add his wife to the auto policy", source: 0, due: null, status: waiting}
- id: train-en-058
  language: en
  category: args_required_action
  difficulty: hard
  scenario: stated_vs_implied_action
  tz: Asia/Jerusalem
  messages:
    - "2026-10-21 11:50 Tzippy: they wrote 84 meters in the arnona and its 71"
    - "2026-10-21 12:07 Me: that needs a hasaga, you have 90 days"
    - "2026-10-21 12:24 Tzippy: is that something you do or"
    - "2026-10-21 12:36 Me: ya ill put it in on sunday"
  expected:
    - {party: me, action: "file an objection to the municipal tax assessment", source: 3, due: 2026-10-25, status: waiting}
- id: train-en-059
  language: en
  category: lifecycle_update_vs_new
  difficulty: hard
  scenario: new_date_vs_second_item
  tz: Europe/London
  messages:
    - "2026-03-23 11:00 Me: ill do the gas check at flat 2 on wednesday"
    - "2026-03-23 11:02 Mr Hale: Thanks"
    - "2026-03-24 16:20 Mr Hale: Tenant in 2 has covid. And could you look at the extractor in flat 5 on Friday?"
    - "2026-03-24 16:21 Me: yes to 5. ill do flat 2 on the 31st then"
  expected:
    - {party: me, action: "do the gas check at flat 2", source: 0, due: 2026-03-31, status: waiting}
    - {party: me, action: "look at the extractor in flat 5", source: 2, due: 2026-03-27, status: waiting}
- id: train-en-060
  language: en
  category: args_party
  difficulty: medium
  scenario: writer_vs_reader_owes
  tz: Europe/London
  messages:
    - "2026-08-13 11:40 Femi: you do the menu copy and ill sort the photos, deal?"
    - "2026-08-13 11:48 Me: deal"
  expected:
    - {party: me, action: "write the menu copy", source: 0, due: null, status: waiting}
    - {party: "Femi", action: "sort out the photos", source: 0, due: null, status: waiting}
- id: train-en-061
  language: en
  category: args_party
  difficulty: easy
  scenario: outside_promise_vs_hearsay
  tz: Europe/Dublin
  messages:
    - "2026-09-17 17:50 Orla: my sister is getting her attic converted in the spring"
    - "2026-09-17 17:52 Me: ah lovely who's doing it"
    - "2026-09-17 18:16 Orla: some crowd from navan"
  expected: []
- id: train-en-062
  language: en
  category: args_party
  difficulty: easy
  scenario: writer_vs_reader_owes
  tz: Europe/London
  messages:
    - "2026-01-19 11:05 Me: can you send a pic of the fuse box"
    - "2026-01-19 11:08 Gareth: will do"
  expected:
    - {party: "Gareth", action: "send a photo of the fuse box", source: 0, due: null, status: waiting}
- id: train-en-063
  language: en
  category: args_required_action
  difficulty: medium
  scenario: stated_vs_implied_action
  tz: Europe/London
  messages:
    - "2026-11-30 11:08 Lottie: the old insta ad is still running and its got the summer prices on 😬"
    - "2026-11-30 11:10 Me: killing it tonight when im home"
  expected:
    - {party: me, action: "take down the old Instagram ad", source: 1, due: 2026-11-30, status: waiting}
- id: train-en-064
  language: en
  category: args_required_action
  difficulty: medium
  scenario: stated_vs_implied_action
  tz: Europe/London
  messages:
    - "2026-03-09 12:40 Gemma: the sign's up but theyve spelt it \"Jemma's\""
    - "2026-03-09 12:40 Gemma: <Media omitted>"
    - "2026-03-09 13:04 Me: oh no. thats on us, ill get it reprinted"
  expected:
    - {party: me, action: "reprint the misspelt sign", source: 2, due: null, status: waiting}
- id: train-en-065
  language: en
  category: act_vs_ignore
  difficulty: hard
  scenario: promise_vs_sarcasm
  tz: America/New_York
  messages:
    - "2026-04-17 16:55 Vince: so u can redo the whole deck by monday for the same price right"
    - "2026-04-17 17:19 Me: oh sure and ill throw in a pool and wash ur truck too"
    - "2026-04-17 17:20 Vince: lmaooo worth a shot"
    - "2026-04-17 17:25 Me: have a good weekend vince"
  expected: []
- id: train-en-066
  language: en
  category: lifecycle_completion
  difficulty: easy
  scenario: promised_vs_unprompted_delivery
  tz: America/Chicago
  messages:
    - "2026-10-09 14:40 Rhonda: just sent october rent, bit early"
    - "2026-10-09 15:04 Me: see it, thanks Rhonda!"
  expected: []
- id: train-en-067
  language: en
  category: args_party
  difficulty: hard
  scenario: outside_promise_vs_hearsay
  tz: Europe/London
  messages:
    - "2026-06-16 16:45 Carys: told my ex \"ill send the forms when you send the maintenance\" was that bad"
    - "2026-06-16 16:57 Me: not your finest hour"
    - "2026-06-16 17:21 Carys: he said he'd see me in hell"
    - "2026-06-16 17:45 Me: maybe stop texting him"
  expected: []
- id: train-en-068
  language: en
  category: act_vs_ignore
  difficulty: easy
  scenario: promise_vs_pleasantry
  tz: Australia/Sydney
  messages:
    - "2026-05-21 13:05 Kylie: hows the new clinic going"
    - "2026-05-21 13:07 Me: flat out but good! come have a look one of these days"
    - "2026-05-21 13:12 Kylie: def, when life calms down lol"
  expected: []
- id: train-en-069
  language: en
  category: args_required_action
  difficulty: easy
  scenario: promise_vs_information
  tz: Europe/London
  messages:
    - "2026-06-22 18:10 Tilly: whats the difference between gross and net again"
    - "2026-06-22 18:11 Me: gross is before tax, net is what you actually get"
    - "2026-06-22 18:35 Tilly: the sad one, got it"
  expected: []
- id: train-en-070
  language: en
  category: args_deadline
  difficulty: hard
  scenario: promise_vs_vague_idea
  tz: Asia/Jerusalem
  messages:
    - "2026-03-12 12:30 Avi: any shot you finish the closets before pesach"
    - "2026-03-12 12:32 Me: honestly dont count on it. maybe after, depends on the wood, dont want to give you a date and lie"
    - "2026-03-12 12:40 Avi: at least ur honest"
  expected: []
- id: train-en-071
  language: en
  category: args_party
  difficulty: hard
  scenario: own_vs_outside_party
  tz: America/Toronto
  messages:
    - "2026-09-10 11:20 Me: can you get me the T4s by monday"
    - "2026-09-10 11:23 Raj: thats not me anymore, our payroll company has them. just called and they'll email you direct by tuesday"
    - "2026-09-10 11:31 Me: that works"
  expected:
    - {party: third_party, action: "payroll company to email the T4 slips", source: 1, due: 2026-09-15, status: waiting}
- id: train-en-072
  language: en
  category: lifecycle_completion
  difficulty: easy
  scenario: promised_vs_unprompted_delivery
  tz: Australia/Sydney
  messages:
    - "2026-08-05 10:30 Tam: ill leave the keys in your letterbox tomorrow"
    - "2026-08-06 17:45 Me: keys received 🔑"
  expected:
    - {party: "Tam", action: "leave the keys in the letterbox", source: 0, due: 2026-08-06, status: done}
- id: train-en-073
  language: en
  category: act_vs_ignore
  difficulty: hard
  scenario: promise_vs_sarcasm
  tz: America/Los_Angeles
  messages:
    - "2026-02-18 12:35 Trent: you're not gonna make me call the county myself are you 🥺"
    - "2026-02-18 12:36 Me: ugh fine. ill call them"
    - "2026-02-18 12:37 Me: you owe me a kidney"
    - "2026-02-18 12:45 Trent: take both"
  expected:
    - {party: me, action: "call the county", source: 1, due: null, status: waiting}
- id: train-en-074
  language: en
  category: lifecycle_completion
  difficulty: medium
  scenario: promised_vs_unprompted_delivery
  tz: America/Los_Angeles
  messages:
    - "2026-11-16 19:35 Gil: finally finished that marathon i kept talking about"
    - "2026-11-16 19:52 Me: DONE AND DUSTED! how are the knees"
    - "2026-11-16 19:53 Gil: you'll find out, youre my physio"
  expected: []
- id: train-en-075
  language: en
  category: lifecycle_completion
  difficulty: easy
  scenario: progress_vs_done
  tz: America/New_York
  messages:
    - "2026-03-26 12:50 Me: can u pay the permit fee today"
    - "2026-03-26 12:53 Lou: yup"
    - "2026-03-26 16:10 Lou: paid"
  expected:
    - {party: "Lou", action: "pay the permit fee", source: 0, due: 2026-03-26, status: done}
- id: train-en-076
  language: en
  category: lifecycle_update_vs_new
  difficulty: easy
  scenario: cancelled_vs_postponed
  tz: America/New_York
  messages:
    - "2026-03-18 14:15 Me: ill price out the skylight for you by friday"
    - "2026-03-19 09:30 Joanie: never mind the skylight, we decided against it"
    - "2026-03-19 09:31 Me: no prob"
  expected:
    - {party: me, action: "price the skylight", source: 0, due: 2026-03-20, status: cancelled}
- id: train-en-077
  language: en
  category: lifecycle_update_vs_new
  difficulty: medium
  scenario: repeat_vs_new_date
  tz: Europe/London
  messages:
    - "2026-04-13 17:45 Saskia: ill send you chapter 4 to proofread"
    - "2026-04-16 10:10 Me: any idea when? planning my week"
    - "2026-04-16 10:11 Saskia: monday at the latest"
  expected:
    - {party: "Saskia", action: "send chapter 4 for proofreading", source: 0, due: 2026-04-20, status: waiting}
- id: train-en-078
  language: en
  category: args_required_action
  difficulty: medium
  scenario: one_vs_two_actions
  tz: Europe/London
  messages:
    - "2026-07-28 14:47 Me: tomorrow ill measure up the garden and order the turf"
    - "2026-07-28 14:50 Mrs Banerjee: Lovely, side gate will be open"
  expected:
    - {party: me, action: "measure the garden", source: 0, due: 2026-07-29, status: waiting}
    - {party: me, action: "order the turf", source: 0, due: 2026-07-29, status: waiting}
- id: train-en-079
  language: en
  category: args_deadline
  difficulty: medium
  scenario: deadline_vs_other_date
  tz: Europe/London
  messages:
    - "2026-09-14 11:22 Me: survey done. ill write up the report within 10 days"
    - "2026-09-14 11:34 Mr Lindqvist: Good. We exchange on 9 October so that is plenty of time"
  expected:
    - {party: me, action: "write the survey report", source: 0, due: 2026-09-24, status: waiting}
- id: train-en-080
  language: en
  category: lifecycle_update_vs_new
  difficulty: easy
  scenario: new_date_vs_second_item
  tz: Europe/London
  messages:
    - "2026-06-04 11:20 Kofi: paying you today boss"
    - "2026-06-04 18:50 Kofi: make that tomorrow, hit my daily limit"
    - "2026-06-04 18:51 Me: 👍"
  expected:
    - {party: "Kofi", action: "pay the owner", source: 0, due: 2026-06-05, status: waiting}
- id: train-en-081
  language: en
  category: act_vs_ignore
  difficulty: hard
  scenario: accepted_vs_ignored_request
  tz: America/Toronto
  messages:
    - "2026-08-24 14:02 Me: still need that void cheque from you if we're doing direct deposit"
    - "2026-08-24 14:05 Anjali: omg the puppy just ate a sock"
    - "2026-08-24 14:22 Me: is he ok??"
    - "2026-08-24 14:34 Anjali: he's delighted with himself"
    - "2026-08-24 14:35 Anjali: and yes to the cheque, tonight"
  expected:
    - {party: "Anjali", action: "send a void cheque", source: 0, due: 2026-08-24, status: waiting}
- id: train-en-082
  language: en
  category: args_required_action
  difficulty: hard
  scenario: one_vs_two_actions
  tz: America/Toronto
  messages:
    - "2026-12-11 14:25 Marc: dont refund the deposit btw"
    - "2026-12-11 14:25 Marc: just put it toward january's lessons, and can u text me the new schedule"
    - "2026-12-11 14:33 Me: will do both"
  expected:
    - {party: me, action: "credit the deposit to January's lessons", source: 1, due: null, status: waiting}
    - {party: me, action: "text the new schedule", source: 1, due: null, status: waiting}
- id: train-en-083
  language: en
  category: args_deadline
  difficulty: easy
  scenario: deadline_vs_other_date
  tz: Europe/London
  messages:
    - "2026-05-19 09:00 Me: just so you know we're shut on bank holiday monday, open as normal tues"
    - "2026-05-19 09:24 Clive: righto"
  expected: []
- id: train-en-084
  language: en
  category: args_deadline
  difficulty: medium
  scenario: deadline_vs_other_date
  tz: Europe/Dublin
  messages:
    - "2026-02-27 16:00 Aoife: whens the tax deadline again"
    - "2026-02-27 16:08 Me: 31 october, bit later if its online"
    - "2026-02-27 16:09 Aoife: grand so ages"
  expected: []
- id: train-en-085
  language: en
  category: args_party
  difficulty: medium
  scenario: writer_vs_reader_owes
  tz: Asia/Jerusalem
  messages:
    - "2026-12-14 10:00 Shoshana: should I call the shamai or do you"
    - "2026-12-14 10:03 Me: ill call him, he ignores numbers he doesnt know"
    - "2026-12-14 10:27 Shoshana: תודה!!"
  expected:
    - {party: me, action: "call the appraiser", source: 1, due: null, status: waiting}
- id: train-en-086
  language: en
  category: args_deadline
  difficulty: medium
  scenario: relative_vs_calendar_date
  tz: America/Toronto
  messages:
    - "2026-10-08 13:45 Gord: need the snow contract signed back by COB tomorrow, doable?"
    - "2026-10-08 13:46 Me: yessir"
  expected:
    - {party: me, action: "sign and return the snow-clearing contract", source: 0, due: 2026-10-09, status: waiting}
- id: train-en-087
  language: en
  category: lifecycle_update_vs_new
  difficulty: hard
  scenario: moved_deadline_vs_moved_event
  tz: Europe/London
  messages:
    - "2026-12-04 18:20 Jules: first he was proposing at christmas, then valentines, now its \"when we're more settled\""
    - "2026-12-04 18:22 Me: so i shouldnt start on the dress"
    - "2026-12-04 18:24 Jules: ill be 90 and youll be sewing me a shroud"
    - "2026-12-04 18:32 Me: 💀"
  expected: []
- id: train-en-088
  language: en
  category: lifecycle_completion
  difficulty: medium
  scenario: progress_vs_done
  tz: Europe/London
  messages:
    - "2026-02-09 10:15 Me: ill have your bike serviced by thursday"
    - "2026-02-11 16:30 Ravi: hows she looking"
    - "2026-02-11 16:32 Me: nearly there, just the back brake to bleed"
  expected:
    - {party: me, action: "service the bike", source: 0, due: 2026-02-12, status: waiting}
- id: train-en-089
  language: en
  category: act_vs_ignore
  difficulty: easy
  scenario: buried_promise_vs_chatter
  tz: Europe/Dublin
  messages:
    - "2026-09-09 15:22 Fintan: just spotted your invoice in the spam"
    - "2026-09-09 15:23 Fintan: ill fix up with you this evening"
    - "2026-09-09 15:47 Me: sound"
  expected:
    - {party: "Fintan", action: "pay the invoice", source: 1, due: 2026-09-09, status: waiting}
- id: train-en-090
  language: en
  category: lifecycle_update_vs_new
  difficulty: medium
  scenario: repeat_vs_new_date
  tz: America/New_York
  messages:
    - "2026-08-20 09:05 Me: ill get the cake sketch to you tomorrow"
    - "2026-08-21 08:40 Bree: still good for today?"
    - "2026-08-21 08:57 Me: yep youll have it by 5"
    - "2026-08-21 09:05 Bree: eeee"
  expected:
    - {party: me, action: "send the cake sketch", source: 0, due: 2026-08-21 17:00, status: waiting}
