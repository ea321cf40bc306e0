# Everyone here is invented. Model-written and model-labelled; held out.
- id: test-en-001
  language: en
  category: act_vs_ignore
  difficulty: easy
  scenario: promise_vs_forecast
  tz: Europe/London
  messages:
    - "2026-03-03 10:12 Priya Nandakumar: morning, we've been going round in circles about 2 yr or 5 yr"
    - "2026-03-03 10:13 Me: Totally normal! I'll put a side by side comparison together for you tomorrow"
    - "2026-03-03 10:14 Priya Nandakumar: lifesaver"
  expected:
    - {party: me, action: "put a side by side comparison together", source: 1, due: 2026-03-04, status: waiting}

- id: test-en-002
  language: en
  category: act_vs_ignore
  difficulty: easy
  scenario: promise_vs_forecast
  tz: Europe/London
  messages:
    - "2026-03-10 13:40 Callum Reddick: saw the news, are rates going up again??"
    - "2026-03-10 13:42 Me: They'll probably wobble about until summer"
    - "2026-03-10 13:42 Me: my guess is fixes will be a bit cheaper by September but nobody really knows"
    - "2026-03-10 13:44 Callum Reddick: ok panic over 😅"
  expected: []

- id: test-en-003
  language: en
  category: act_vs_ignore
  difficulty: medium
  scenario: promise_vs_forecast
  tz: America/New_York
  messages:
    - "2026-05-12 16:05 Denise Kowalczyk: lip is still pretty puffy is that normal"
    - "2026-05-12 16:05 Denise Kowalczyk: <Media omitted>"
    - "2026-05-12 16:06 Me: Yes that looks just as it should on day one"
    - "2026-05-12 16:06 Me: The swelling will go down by Thursday and the bruise will be gone next week"
    - "2026-05-12 16:07 Denise Kowalczyk: ok good. my husband is gonna laugh at me all night"
    - "2026-05-12 16:08 Me: 😂 he'll get over it"
  expected: []

- id: test-en-004
  language: en
  category: act_vs_ignore
  difficulty: easy
  scenario: accepted_vs_ignored_request
  tz: Europe/London
  messages:
    - "2026-01-13 08:47 Huw Pritchard: Can you email me a copy of the gas certificate please"
    - "2026-01-13 08:49 Me: Yep no problem"
  expected:
    - {party: me, action: "email a copy of the gas certificate", source: 0, due: null, status: waiting}

- id: test-en-005
  language: en
  category: act_vs_ignore
  difficulty: medium
  scenario: accepted_vs_ignored_request
  tz: Europe/London
  messages:
    - "2026-02-04 11:20 Shaz Lettings: hiya could you price up a new shower for flat 6"
    - "2026-02-04 11:21 Shaz Lettings: also was it you that left a ladder in the hallway"
    - "2026-02-04 12:55 Me: not mine, mines on the van"
    - "2026-02-04 12:56 Me: think thats the window cleaners"
    - "2026-02-04 12:57 Shaz Lettings: ah makes sense"
  expected: []

- id: test-en-006
  language: en
  category: act_vs_ignore
  difficulty: hard
  scenario: accepted_vs_ignored_request
  tz: Australia/Melbourne
  messages:
    - "2026-06-09 09:30 Me: Tamsin could you reorder the size S gloves"
    - "2026-06-09 09:32 Tamsin Oake: omg the traffic on the bridge"
    - "2026-06-09 09:35 Me: And can you ring Mrs Papadakis about her orthotics today"
    - "2026-06-09 09:37 Tamsin Oake: ringing her, yep, can do. gloves we don't need, there's six boxes under the sink"
    - "2026-06-09 09:38 Me: oh ha. never look there"
  expected:
    - {party: "Tamsin Oake", action: "ring Mrs Papadakis about her orthotics", source: 2, due: 2026-06-09, status: waiting}

- id: test-en-007
  language: en
  category: act_vs_ignore
  difficulty: easy
  scenario: promise_vs_hedge
  tz: Europe/London
  messages:
    - "2026-04-14 18:22 Me: Did you two have any more thoughts about the loft?"
    - "2026-04-14 18:24 Gareth Lomax: might look at it again after the summer, depends on money really"
    - "2026-04-14 18:25 Me: No rush mate"
  expected: []

- id: test-en-008
  language: en
  category: act_vs_ignore
  difficulty: medium
  scenario: promise_vs_hedge
  tz: Europe/Dublin
  messages:
    - "2026-09-08 14:03 Aoife Brannigan: I keep thinking I should really get the receipts into some sort of order"
    - "2026-09-08 14:04 Me: you said that last year 😄"
    - "2026-09-08 14:05 Aoife Brannigan: I know I know"
    - "2026-09-08 14:05 Aoife Brannigan: right. no more messing. ill drop the receipts into your office friday"
    - "2026-09-08 14:06 Me: Good woman"
  expected:
    - {party: "Aoife Brannigan", action: "drop the receipts into your office", source: 3, due: 2026-09-11, status: waiting}

- id: test-en-009
  language: en
  category: act_vs_ignore
  difficulty: medium
  scenario: promise_vs_hedge
  tz: America/New_York
  messages:
    - "2026-07-15 20:10 Me: we should do some kind of joint promo one of these days, your gym my smoothies"
    - "2026-07-15 20:12 Marcus Tull: ooh"
    - "2026-07-15 20:12 Marcus Tull: could be cool. maybe i'll sketch something out if things ever slow down, no promises lol"
    - "2026-07-15 20:15 Me: ha same here"
  expected: []

- id: test-en-010
  language: en
  category: act_vs_ignore
  difficulty: easy
  scenario: promise_vs_whereabouts
  tz: Europe/London
  messages:
    - "2026-08-06 08:51 Bev: On my way, bus was late"
    - "2026-08-06 08:51 Me: no worries your 9.30 isnt here yet"
    - "2026-08-06 08:52 Bev: Ta. Remember I'll be in Tenerife next week ☀️"
    - "2026-08-06 08:53 Me: dont rub it in"
  expected: []

- id: test-en-011
  language: en
  category: act_vs_ignore
  difficulty: hard
  scenario: promise_vs_whereabouts
  tz: Europe/London
  messages:
    - "2026-10-05 17:34 Oliver Strand Solicitor: I will be in court all day tomorrow and in Leeds on Wednesday, so largely unreachable."
    - "2026-10-05 17:37 Me: Understood. Anything I should be worried about on the Achebe purchase?"
    - "2026-10-05 17:39 Oliver Strand Solicitor: Nothing at all. I'll forward you the title report on Thursday once I'm back at my desk."
    - "2026-10-05 17:40 Me: 👍 I'll be at a conference Friday myself"
  expected:
    - {party: "Oliver Strand Solicitor", action: "forward the title report", source: 2, due: 2026-10-08, status: waiting, context: "title report Achebe"}

- id: test-en-012
  language: en
  category: act_vs_ignore
  difficulty: easy
  scenario: promise_vs_pleasantry
  tz: America/Toronto
  messages:
    - "2026-11-19 15:15 Mrs Lindqvist: The kitchen looks wonderful, thank you all so much. I'll be singing your praises forever!"
    - "2026-11-19 15:15 Me: Our pleasure! We'll miss the banana bread"
    - "2026-11-19 15:16 Mrs Lindqvist: Don't be a stranger"
    - "2026-11-19 15:17 Me: Take care, talk soon 😊"
  expected: []

- id: test-en-013
  language: en
  category: act_vs_ignore
  difficulty: easy
  scenario: promise_vs_pleasantry
  tz: Europe/London
  messages:
    - "2026-06-18 12:44 Jodie Marsh-Hale: obsessed with the colour 😍 thank u!!"
    - "2026-06-18 12:46 Me: So glad!! Enjoy the wedding x"
    - "2026-06-18 12:47 Jodie Marsh-Hale: i'll leave you a google review tonight xx"
  expected:
    - {party: "Jodie Marsh-Hale", action: "leave a google review", source: 2, due: 2026-06-18, status: waiting}

- id: test-en-014
  language: en
  category: act_vs_ignore
  difficulty: medium
  scenario: accepted_vs_ignored_request
  tz: Europe/London
  messages:
    - "2026-05-20 07:38 Me: dean can you get the tower down at Elm Rd by friday"
    - "2026-05-20 07:41 Dean Scaffolding: no chance pal im 2 men down"
    - "2026-05-20 07:43 Me: saturday?"
    - "2026-05-20 07:45 Dean Scaffolding: cant do it sorry"
    - "2026-05-20 07:47 Me: fair enough"
  expected: []

- id: test-en-015
  language: en
  category: args_party
  difficulty: easy
  scenario: asker_vs_doer
  tz: Europe/London
  messages:
    - "2026-02-09 09:15 Me: Hi Femi, please could you send over your P60?"
    - "2026-02-09 09:15 Femi Adeyemi-Cole: Sure will do"
  expected:
    - {party: "Femi Adeyemi-Cole", action: "send over your P60", source: 0, due: null, status: waiting}

- id: test-en-016
  language: en
  category: args_party
  difficulty: easy
  scenario: asker_vs_doer
  tz: America/New_York
  messages:
    - "2026-03-24 11:02 Lorraine Petrakis: Would you fax my records to Dr. Huang's office today?"
    - "2026-03-24 11:03 Me: Of course, Lorraine."
    - "2026-03-24 11:06 Lorraine Petrakis: Thank you dear"
  expected:
    - {party: me, action: "fax my records to Dr. Huang's office", source: 0, due: 2026-03-24, status: waiting}

- id: test-en-017
  language: en
  category: args_party
  difficulty: medium
  scenario: asker_vs_doer
  tz: Europe/London
  messages:
    - "2026-04-21 15:27 Kieran Voss: do you want me to chase the estate agent for the memorandum of sale or"
    - "2026-04-21 15:28 Me: No leave that with me, I'll chase them tomorrow"
    - "2026-04-21 15:30 Kieran Voss: ok ideal"
    - "2026-04-21 15:31 Kieran Voss: they never pick up for me anyway"
  expected:
    - {party: me, action: "chase the estate agent for the memorandum of sale", source: 1, due: 2026-04-22, status: waiting}

- id: test-en-018
  language: en
  category: args_party
  difficulty: medium
  scenario: asker_vs_doer
  tz: Australia/Melbourne
  messages:
    - "2026-08-11 10:06 Bronwyn Teague: ok so how do we do this"
    - "2026-08-11 10:07 Me: I'll draw up the planting plan by Friday"
    - "2026-08-11 10:08 Bronwyn Teague: great and ill transfer the deposit tonite"
    - "2026-08-11 10:08 Me: Beauty"
  expected:
    - {party: me, action: "draw up the planting plan", source: 1, due: 2026-08-14, status: waiting}
    - {party: "Bronwyn Teague", action: "transfer the deposit", source: 2, due: 2026-08-11, status: waiting}

- id: test-en-019
  language: en
  category: args_party
  difficulty: easy
  scenario: third_party_vs_sender
  tz: Europe/London
  messages:
    - "2026-01-20 14:18 Hannah Okonjo: Any news?"
    - "2026-01-20 14:20 Me: Just off the phone with Pennine Building Society, they've promised to issue the offer on Friday"
    - "2026-01-20 14:22 Hannah Okonjo: Fingers crossed, we'll wait for that then"
  expected:
    - {party: third_party, action: "issue the offer", source: 1, due: 2026-01-23, status: waiting, context: "Pennine Building Society offer"}

- id: test-en-020
  language: en
  category: args_party
  difficulty: easy
  scenario: third_party_vs_sender
  tz: Europe/London
  messages:
    - "2026-06-02 08:20 Me: any sign of my grey porcelain"
    - "2026-06-02 08:21 Raj at Tilecraft: Came in last night. I'll deliver it to site myself on Thursday"
    - "2026-06-02 08:21 Me: top man"
  expected:
    - {party: "Raj at Tilecraft", action: "deliver it to site", source: 1, due: 2026-06-04, status: waiting, context: "grey porcelain"}

- id: test-en-021
  language: en
  category: args_party
  difficulty: medium
  scenario: third_party_vs_sender
  tz: America/Toronto
  messages:
    - "2026-09-15 13:12 Me: Where are we with Mr Gauthier's crown"
    - "2026-09-15 13:13 Noor Reception: called Lakeshore Lab"
    - "2026-09-15 13:13 Noor Reception: they said theyll courier the crown over thursday"
    - "2026-09-15 13:16 Me: OK. Nothing we can do until it's here"
  expected:
    - {party: third_party, action: "courier the crown over", source: 2, due: 2026-09-17, status: waiting, context: "Lakeshore Lab crown Gauthier"}

- id: test-en-022
  language: en
  category: args_party
  difficulty: hard
  scenario: third_party_vs_sender
  tz: Europe/London
  messages:
    - "2026-10-13 19:01 Stuart Mabey: My accountant was supposed to be sending you the SA302s but she's off sick indefinitely"
    - "2026-10-13 19:01 Stuart Mabey: so forget her, I'll download them from HMRC myself tomorrow"
    - "2026-10-13 19:02 Me: Probably quicker anyway. Hope she's alright"
  expected:
    - {party: "Stuart Mabey", action: "download the SA302s from HMRC", source: 1, due: 2026-10-14, status: waiting, context: "SA302s HMRC"}

- id: test-en-023
  language: en
  category: args_party
  difficulty: medium
  scenario: outside_debt_vs_mention
  tz: Europe/London
  messages:
    - "2026-03-12 12:30 Colin Sparks: council are digging up the high street again next month apparently"
    - "2026-03-12 12:30 Me: course they are"
    - "2026-03-12 12:31 Colin Sparks: and my brother in law reckons Toolbarn are gonna open on the retail park"
    - "2026-03-12 12:32 Me: that'd be handy"
  expected: []

- id: test-en-024
  language: en
  category: args_party
  difficulty: easy
  scenario: outside_debt_vs_mention
  tz: America/New_York
  messages:
    - "2026-02-17 09:44 Yvette Marchand: Does the IRS usually send a letter when they adjust something? Just curious, a friend got one"
    - "2026-02-17 09:44 Me: Yes, they normally do it by mail. Never by text"
    - "2026-02-17 09:44 Yvette Marchand: Good to know thanks"
  expected: []

- id: test-en-025
  language: en
  category: args_party
  difficulty: hard
  scenario: outside_debt_vs_mention
  tz: Europe/Dublin
  messages:
    - "2026-11-10 16:20 Ciara Manager: insurance fella was in about the leak"
    - "2026-11-10 16:21 Ciara Manager: took a load of photos, said the ceiling will dry out on its own"
    - "2026-11-10 16:22 Me: and the money??"
    - "2026-11-10 16:25 Ciara Manager: Shamrock Mutual are to pay out the claim by the 20th, he gave me that in writing"
    - "2026-11-10 16:25 Me: Grand. Can't replace the basins till that lands"
  expected:
    - {party: third_party, action: "pay out the claim", source: 3, due: 2026-11-20, status: waiting, context: "Shamrock Mutual claim"}

- id: test-en-026
  language: en
  category: args_party
  difficulty: medium
  scenario: group_volunteer_vs_bystander
  tz: Europe/London
  messages:
    - "2026-05-07 17:45 Me: Can one of you take the towels to the launderette tomorrow?"
    - "2026-05-07 17:47 Tasha: cant sorry no car this week"
    - "2026-05-07 17:47 Moll: i can do it"
    - "2026-05-07 17:48 Me: thanks Moll ❤️"
  expected:
    - {party: "Moll", action: "take the towels to the launderette", source: 0, due: 2026-05-08, status: waiting}

- id: test-en-027
  language: en
  category: args_party
  difficulty: medium
  scenario: group_volunteer_vs_bystander
  tz: Europe/London
  messages:
    - "2026-07-07 06:58 Me: anyone able to pick up the mixer from the yard"
    - "2026-07-07 06:59 Wojtek: not me, other side of town"
    - "2026-07-07 07:01 Big Sam: van's in for MOT"
    - "2026-07-07 07:02 Alfie: dont look at me i cant drive 😂"
    - "2026-07-07 07:04 Me: useless the lot of you"
  expected: []

- id: test-en-028
  language: en
  category: args_party
  difficulty: hard
  scenario: group_volunteer_vs_bystander
  tz: America/New_York
  messages:
    - "2026-04-07 10:30 Doug Pfeiffer: Title company needs the HOA statement. Renata, can you request it from the HOA?"
    - "2026-04-07 10:33 Renata Silva: I'm on shift till Sunday, really can't"
    - "2026-04-07 10:35 Ana Silva: I got it mom, tomorrow on my lunch break"
    - "2026-04-07 10:38 Me: Thanks Ana, that's the last piece"
    - "2026-04-07 10:40 Doug Pfeiffer: 👍"
  expected:
    - {party: "Ana Silva", action: "request the HOA statement", source: 0, due: 2026-04-08, status: waiting}

- id: test-en-029
  language: en
  category: args_deadline
  difficulty: easy
  scenario: clock_time_vs_day
  tz: Europe/London
  messages:
    - "2026-01-27 09:05 Imogen Sayle: I've got a few questions about the tax bill"
    - "2026-01-27 09:05 Me: I'll ring you at 3pm today"
    - "2026-01-27 09:07 Imogen Sayle: Perfect"
  expected:
    - {party: me, action: "ring you", source: 1, due: 2026-01-27 15:00, status: waiting, context: "ring tax bill"}

- id: test-en-030
  language: en
  category: args_deadline
  difficulty: easy
  scenario: clock_time_vs_day
  tz: Europe/London
  messages:
    - "2026-02-23 17:10 Me: Thanks for showing me round. I will send the rewire quote on Wednesday"
    - "2026-02-23 17:13 Mr Dhaliwal: Very good thank you"
  expected:
    - {party: me, action: "send the rewire quote", source: 0, due: 2026-02-25, status: waiting}

- id: test-en-031
  language: en
  category: args_deadline
  difficulty: medium
  scenario: clock_time_vs_day
  tz: Australia/Melbourne
  messages:
    - "2026-03-18 14:22 Me: we're nearly out of rye, can you drop 4 bags tmrw before 6.30am"
    - "2026-03-18 14:23 Lachie Bakery Supplies: yeah no dramas"
    - "2026-03-18 14:24 Me: legend"
  expected:
    - {party: "Lachie Bakery Supplies", action: "drop 4 bags of rye", source: 0, due: 2026-03-19 06:30, status: waiting}

- id: test-en-032
  language: en
  category: args_deadline
  difficulty: medium
  scenario: clock_time_vs_day
  tz: America/New_York
  messages:
    - "2026-10-20 08:40 Patrice Dunmore: Payroll question, when do you need stuff"
    - "2026-10-20 08:41 Me: Could you upload the timesheets by noon Thursday? It runs Friday"
    - "2026-10-20 08:43 Patrice Dunmore: Yes ma'am"
  expected:
    - {party: "Patrice Dunmore", action: "upload the timesheets", source: 1, due: 2026-10-22 12:00, status: waiting}

- id: test-en-033
  language: en
  category: args_deadline
  difficulty: easy
  scenario: range_vs_open_ended
  tz: Europe/London
  messages:
    - "2026-06-10 11:11 Me: I'll get your draft accounts over to you next week"
    - "2026-06-10 11:12 Nell Farrow: lovely, no mad rush"
  expected:
    - {party: me, action: "get your draft accounts over", source: 0, due: 2026-06-19, status: waiting}

- id: test-en-034
  language: en
  category: args_deadline
  difficulty: easy
  scenario: range_vs_open_ended
  tz: Europe/London
  messages:
    - "2026-09-02 15:50 Terry Upholstery: I'll post you the fabric samples"
    - "2026-09-02 15:52 Me: Thanks Terry, whenever suits"
  expected:
    - {party: "Terry Upholstery", action: "post the fabric samples", source: 0, due: null, status: waiting}

- id: test-en-035
  language: en
  category: args_deadline
  difficulty: medium
  scenario: range_vs_open_ended
  tz: America/Toronto
  messages:
    - "2026-09-14 12:08 Jun Takeda: sorry about the outstanding balance, slow summer"
    - "2026-09-14 12:08 Jun Takeda: I'll pay the remaining 840 by the end of the month"
    - "2026-09-14 12:10 Me: That works, appreciate you letting me know"
  expected:
    - {party: "Jun Takeda", action: "pay the remaining 840", source: 1, due: 2026-09-30, status: waiting}

- id: test-en-036
  language: en
  category: args_deadline
  difficulty: medium
  scenario: range_vs_open_ended
  tz: Europe/London
  messages:
    - "2026-07-21 21:02 Sal Whitcombe: one day im going to get that whole garden landscaped"
    - "2026-07-21 21:02 Me: next year maybe?"
    - "2026-07-21 21:04 Sal Whitcombe: next year, next decade, whenever the lottery comes in"
    - "2026-07-21 21:04 Me: 😂😂"
  expected: []

- id: test-en-037
  language: en
  category: args_deadline
  difficulty: easy
  scenario: deadline_vs_other_date
  tz: Europe/London
  messages:
    - "2026-01-08 10:25 Rosalind Ekwueme: When's the self assessment deadline again?"
    - "2026-01-08 10:26 Me: 31 January, same every year. Yours went in back in November so you're fine"
    - "2026-01-08 10:28 Rosalind Ekwueme: Oh of course it did!"
  expected: []

- id: test-en-038
  language: en
  category: args_deadline
  difficulty: medium
  scenario: deadline_vs_other_date
  tz: Europe/London
  messages:
    - "2026-05-11 13:33 Ben Tolhurst: our fix ends 31 August and we're away from the 22nd of this month"
    - "2026-05-11 13:35 Me: Plenty of time. I'll submit the application this Thursday"
    - "2026-05-11 13:36 Ben Tolhurst: 🙌"
    - "2026-05-11 13:37 Ben Tolhurst: its our first holiday since the baby"
    - "2026-05-11 13:40 Me: Where to?"
    - "2026-05-11 13:42 Ben Tolhurst: pembrokeshire, 2 weeks in a yurt"
    - "2026-05-11 13:42 Me: With a baby. Brave"
    - "2026-05-11 13:45 Ben Tolhurst: ask me again on the 5th of june"
  expected:
    - {party: me, action: "submit the application", source: 1, due: 2026-05-14, status: waiting}

- id: test-en-039
  language: en
  category: args_deadline
  difficulty: hard
  scenario: deadline_vs_other_date
  tz: America/New_York
  messages:
    - "2026-08-17 16:47 Carla Benavides: So the party is Saturday the 29th at 4"
    - "2026-08-17 16:47 Carla Benavides: tasting was great btw"
    - "2026-08-17 16:50 Me: So glad! I'll email the final menu two days before the party"
    - "2026-08-17 16:50 Carla Benavides: works for me, my sister flies in the 26th so she can weigh in"
  expected:
    - {party: me, action: "email the final menu", source: 2, due: 2026-08-27, status: waiting}

- id: test-en-040
  language: en
  category: args_deadline
  difficulty: medium
  scenario: deadline_vs_other_date
  tz: Europe/Dublin
  messages:
    - "2026-12-07 09:20 Padraig Neary: are ye open over the christmas"
    - "2026-12-07 09:23 Me: Closed from the 23rd, back Monday 4th Jan"
    - "2026-12-07 09:23 Me: Half day on the 22nd"
    - "2026-12-07 09:24 Padraig Neary: sound, just wondering"
  expected: []

- id: test-en-041
  language: en
  category: args_deadline
  difficulty: easy
  scenario: asked_date_vs_agreed_date
  tz: Europe/London
  messages:
    - "2026-04-27 10:00 Me: Could you sign the engagement letter by Friday please?"
    - "2026-04-27 10:01 Lucy Amadi: Friday's fine 👍"
  expected:
    - {party: "Lucy Amadi", action: "sign the engagement letter", source: 0, due: 2026-05-01, status: waiting}

- id: test-en-042
  language: en
  category: args_deadline
  difficulty: hard
  scenario: asked_date_vs_agreed_date
  tz: Europe/London
  messages:
    - "2026-11-02 07:55 Vic Harcourt Builders: need you to fit the consumer unit at Mill Lane by tues"
    - "2026-11-02 07:56 Me: tues is out, im on a school job. friday?"
    - "2026-11-02 07:59 Vic Harcourt Builders: plasterers in friday. weds?"
    - "2026-11-02 08:00 Me: thurs, best i can do"
    - "2026-11-02 08:01 Vic Harcourt Builders: go on then thurs"
  expected:
    - {party: me, action: "fit the consumer unit at Mill Lane", source: 0, due: 2026-11-05, status: waiting}

- id: test-en-043
  language: en
  category: args_required_action
  difficulty: easy
  scenario: two_actions_vs_one
  tz: Europe/London
  messages:
    - "2026-02-12 14:30 Me: I'll book the valuation and I'll also email your solicitor, both tomorrow"
    - "2026-02-12 14:30 Maxine Doyle: Brilliant thank you so much"
  expected:
    - {party: me, action: "book the valuation", source: 0, due: 2026-02-13, status: waiting}
    - {party: me, action: "email your solicitor", source: 0, due: 2026-02-13, status: waiting}

- id: test-en-044
  language: en
  category: args_required_action
  difficulty: easy
  scenario: two_actions_vs_one
  tz: Europe/London
  messages:
    - "2026-03-05 09:48 Me: Please send me your passport, council tax bill and last 3 payslips"
    - "2026-03-05 09:49 Arjun Bhogal: Ok will do"
  expected:
    - {party: "Arjun Bhogal", action: "send your passport, council tax bill and last 3 payslips", source: 0, due: null, status: waiting}

- id: test-en-045
  language: en
  category: args_required_action
  difficulty: medium
  scenario: two_actions_vs_one
  tz: America/New_York
  messages:
    - "2026-06-22 12:15 Hank Rossiter: gate's dragging again and the dog got out"
    - "2026-06-22 12:16 Me: sorry Hank. ill order a new hinge today and rehang the gate Thursday"
    - "2026-06-22 12:19 Hank Rossiter: Appreciated"
    - "2026-06-22 12:19 Hank Rossiter: dog's fine btw. went to the neighbors for lunch"
  expected:
    - {party: me, action: "order a new hinge", source: 1, due: 2026-06-22, status: waiting}
    - {party: me, action: "rehang the gate", source: 1, due: 2026-06-25, status: waiting}

- id: test-en-046
  language: en
  category: args_required_action
  difficulty: hard
  scenario: two_actions_vs_one
  tz: Europe/London
  messages:
    - "2026-09-22 18:05 Me: Two things from your side: can you cancel the old direct debit, and scan me the lease + the side letter + the rent schedule"
    - "2026-09-22 18:07 Simone Achterberg: yes and yes"
    - "2026-09-22 18:07 Simone Achterberg: god theres so much paper"
    - "2026-09-22 18:09 Me: Welcome to owning a shop"
  expected:
    - {party: "Simone Achterberg", action: "cancel the old direct debit", source: 0, due: null, status: waiting}
    - {party: "Simone Achterberg", action: "scan the lease, the side letter and the rent schedule", source: 0, due: null, status: waiting}

- id: test-en-047
  language: en
  category: args_required_action
  difficulty: medium
  scenario: named_earlier_vs_named_here
  tz: Europe/London
  messages:
    - "2026-04-16 11:37 Ellie Frankland: my name's spelt wrong on the invoice"
    - "2026-04-16 11:38 Ellie Frankland: its Frankland not Franklin"
    - "2026-04-16 11:40 Me: oh no sorry!"
    - "2026-04-16 11:40 Me: i'll correct it this afternoon"
    - "2026-04-16 11:41 Ellie Frankland: ta"
  expected:
    - {party: me, action: "correct the name on the invoice", source: 3, due: 2026-04-16, status: waiting, context: "invoice name"}

- id: test-en-048
  language: en
  category: args_required_action
  difficulty: easy
  scenario: named_earlier_vs_named_here
  tz: Australia/Melbourne
  messages:
    - "2026-05-26 16:12 Me: I'll write you a referral letter for the knee scan tomorrow"
    - "2026-05-26 16:13 Mick Donnellan: Cheers doc"
  expected:
    - {party: me, action: "write a referral letter for the knee scan", source: 0, due: 2026-05-27, status: waiting}

- id: test-en-049
  language: en
  category: args_required_action
  difficulty: hard
  scenario: named_earlier_vs_named_here
  tz: Europe/London
  messages:
    - "2026-07-01 08:32 Fran Office: the van insurance runs out on the 10th"
    - "2026-07-01 08:32 Fran Office: nobodys renewed it"
    - "2026-07-01 08:33 Me: how was your mums birthday btw"
    - "2026-07-01 08:33 Fran Office: lovely! she cried at the cake"
    - "2026-07-01 08:34 Me: aww"
    - "2026-07-01 08:34 Me: and that other thing, I'll do it tonight, cant be driving about uninsured"
  expected:
    - {party: me, action: "renew the van insurance", source: 5, due: 2026-07-01, status: waiting, context: "van insurance"}

- id: test-en-050
  language: en
  category: args_required_action
  difficulty: medium
  scenario: named_earlier_vs_named_here
  tz: Europe/London
  messages:
    - "2026-10-27 19:20 Owen Tapsell: the radiator in the back room is cold at the top"
    - "2026-10-27 19:23 Me: just air in it. theres a little valve on the side, quarter turn till it hisses"
    - "2026-10-27 19:41 Owen Tapsell: did it, toasty now"
    - "2026-10-27 19:41 Me: 👌"
  expected: []

- id: test-en-051
  language: en
  category: args_required_action
  difficulty: easy
  scenario: request_vs_status_question
  tz: Europe/London
  messages:
    - "2026-01-15 12:01 Georgia Nwosu: Hi, how's the reference letter coming along?"
    - "2026-01-15 12:02 Me: I'll finish the reference letter on Monday"
    - "2026-01-15 12:03 Georgia Nwosu: Thanks!"
  expected:
    - {party: me, action: "finish the reference letter", source: 1, due: 2026-01-19, status: waiting}

- id: test-en-052
  language: en
  category: args_required_action
  difficulty: medium
  scenario: request_vs_status_question
  tz: America/Toronto
  messages:
    - "2026-11-24 10:18 Luc Beaudry: hey"
    - "2026-11-24 10:18 Luc Beaudry: can i get a receipt for the october massages, its for my benefits"
    - "2026-11-24 10:21 Me: Sure thing, you'll have it tomorrow"
    - "2026-11-24 10:22 Luc Beaudry: merci"
  expected:
    - {party: me, action: "get a receipt for the october massages", source: 1, due: 2026-11-25, status: waiting, context: "receipt october massages"}

- id: test-en-053
  language: en
  category: args_required_action
  difficulty: easy
  scenario: request_vs_status_question
  tz: Europe/London
  messages:
    - "2026-08-25 09:09 Dot Hemsley: Do you still do the gel pedicure and how much is it"
    - "2026-08-25 09:11 Me: We do! £38"
    - "2026-08-25 09:13 Dot Hemsley: Ok thank you x"
  expected: []

- id: test-en-054
  language: en
  category: args_required_action
  difficulty: medium
  scenario: request_vs_status_question
  tz: Europe/London
  messages:
    - "2026-12-02 15:44 Me: Hi Nikhil, where are we on the Castellano case?"
    - "2026-12-02 15:46 Nikhil Underwriting: Sat in my queue, apologies"
    - "2026-12-02 15:46 Nikhil Underwriting: I'll review the bank statements first thing tomorrow"
    - "2026-12-02 15:48 Me: Ta"
  expected:
    - {party: "Nikhil Underwriting", action: "review the bank statements", source: 2, due: 2026-12-03, status: waiting, context: "Castellano bank statements"}

- id: test-en-055
  language: en
  category: args_required_action
  difficulty: easy
  scenario: promised_vs_unprompted_delivery
  tz: America/New_York
  messages:
    - "2026-03-30 13:25 Me: <Media omitted>"
    - "2026-03-30 13:26 Me: Here's our new spring price list, just FYI"
    - "2026-03-30 13:27 Tori Vance: Ooh pretty! Thanks"
  expected: []

- id: test-en-056
  language: en
  category: args_required_action
  difficulty: medium
  scenario: promised_vs_unprompted_delivery
  tz: Europe/London
  messages:
    - "2026-02-26 17:02 Greg Salcombe: Paid your invoice this morning btw"
    - "2026-02-26 17:02 Greg Salcombe: and ill return your dehumidifier saturday, its still in our garage"
    - "2026-02-26 17:02 Me: ha I wondered where that went"
  expected:
    - {party: "Greg Salcombe", action: "return your dehumidifier", source: 1, due: 2026-02-28, status: waiting}

- id: test-en-057
  language: en
  category: lifecycle_update_vs_new
  difficulty: easy
  scenario: new_date_vs_second_item
  tz: Europe/London
  messages:
    - "2026-03-09 09:30 Me: I'll send the cashflow forecast tomorrow"
    - "2026-03-09 09:30 Helen Brightwell: Great"
    - "2026-03-10 16:45 Me: Sorry Helen, running behind. It'll be Thursday"
    - "2026-03-10 16:45 Helen Brightwell: No problem"
  expected:
    - {party: me, action: "send the cashflow forecast", source: 0, due: 2026-03-12, status: waiting}

- id: test-en-058
  language: en
  category: lifecycle_update_vs_new
  difficulty: easy
  scenario: new_date_vs_second_item
  tz: Europe/London
  messages:
    - "2026-04-20 10:14 Tom Garrity: I'll pay the invoice on Wednesday"
    - "2026-04-20 10:14 Me: Thanks Tom"
    - "2026-04-21 08:30 Tom Garrity: Also I'll drop the spare keys round on Friday"
    - "2026-04-21 08:31 Me: 👍"
  expected:
    - {party: "Tom Garrity", action: "pay the invoice", source: 0, due: 2026-04-22, status: waiting}
    - {party: "Tom Garrity", action: "drop the spare keys round", source: 2, due: 2026-04-24, status: waiting}

- id: test-en-059
  language: en
  category: lifecycle_update_vs_new
  difficulty: medium
  scenario: new_date_vs_second_item
  tz: America/New_York
  messages:
    - "2026-05-04 11:50 Wendell Print Shop: we'll deliver your banners wed"
    - "2026-05-04 11:51 Me: great"
    - "2026-05-06 09:12 Wendell Print Shop: laminator died. friday ok?"
    - "2026-05-06 09:13 Me: I guess"
    - "2026-05-08 14:40 Wendell Print Shop: dont hate me"
    - "2026-05-08 14:40 Wendell Print Shop: monday"
    - "2026-05-08 14:40 Wendell Print Shop: tech has to come up from jersey and he only does mornings"
    - "2026-05-08 14:41 Me: Wendell!!! fine. Monday."
  expected:
    - {party: "Wendell Print Shop", action: "deliver your banners", source: 0, due: 2026-05-11, status: waiting}

- id: test-en-060
  language: en
  category: lifecycle_update_vs_new
  difficulty: hard
  scenario: new_date_vs_second_item
  tz: Europe/London
  messages:
    - "2026-06-15 14:00 Me: I'll file the VAT return for the cafe on Wednesday"
    - "2026-06-15 14:03 Anita Rao: Thanks. Did you see the catering company has one due too"
    - "2026-06-16 09:22 Me: Good spot. I'll file the VAT return for the catering company on Friday"
    - "2026-06-16 09:25 Anita Rao: so cafe's moved to friday?"
    - "2026-06-16 09:26 Me: No, cafe's still tomorrow"
  expected:
    - {party: me, action: "file the VAT return for the cafe", source: 0, due: 2026-06-17, status: waiting}
    - {party: me, action: "file the VAT return for the catering company", source: 2, due: 2026-06-19, status: waiting}

- id: test-en-061
  language: en
  category: lifecycle_update_vs_new
  difficulty: medium
  scenario: new_date_vs_second_item
  tz: Europe/London
  messages:
    - "2026-09-07 10:40 Jas Conveyancing: Land Registry have confirmed they'll send us the title plan by the 11th"
    - "2026-09-07 10:40 Me: OK, everything else is ready and waiting on that"
    - "2026-09-11 15:05 Jas Conveyancing: They're now saying the 18th. Backlog."
    - "2026-09-11 15:07 Me: Ugh. Noted"
  expected:
    - {party: third_party, action: "send the title plan", source: 0, due: 2026-09-18, status: waiting, context: "Land Registry title plan"}

- id: test-en-062
  language: en
  category: lifecycle_update_vs_new
  difficulty: medium
  scenario: new_date_vs_second_item
  tz: Australia/Melbourne
  messages:
    - "2026-10-14 12:20 Kez: heads up the school concert's been moved from tues to thurs"
    - "2026-10-14 12:22 Me: again??"
    - "2026-10-14 12:22 Kez: yep and the rain's meant to hit friday now not saturday"
    - "2026-10-14 12:24 Me: what a week"
  expected: []

- id: test-en-063
  language: en
  category: lifecycle_update_vs_new
  difficulty: easy
  scenario: reminder_vs_new_request
  tz: Europe/London
  messages:
    - "2026-01-21 09:00 Me: Could you send me December's bank statement?"
    - "2026-01-21 09:02 Paul Etheridge: Yes will do"
    - "2026-01-26 09:10 Me: Hi Paul, gentle nudge on that bank statement"
    - "2026-01-26 09:10 Paul Etheridge: Sorry! Haven't forgotten"
  expected:
    - {party: "Paul Etheridge", action: "send December's bank statement", source: 0, due: null, status: waiting}

- id: test-en-064
  language: en
  category: lifecycle_update_vs_new
  difficulty: medium
  scenario: reminder_vs_new_request
  tz: Europe/London
  messages:
    - "2026-07-13 10:32 Mrs Oyelaran: Please can you replace the cracked ridge tile this week"
    - "2026-07-13 10:35 Me: yes no bother"
    - "2026-07-15 18:04 Mrs Oyelaran: You have not forgotten my tile?"
    - "2026-07-15 18:05 Me: not at all still this week"
    - "2026-07-15 18:06 Mrs Oyelaran: And could you clear the back gutter, also this week please"
    - "2026-07-15 18:08 Me: can do"
  expected:
    - {party: me, action: "replace the cracked ridge tile", source: 0, due: 2026-07-17, status: waiting}
    - {party: me, action: "clear the back gutter", source: 4, due: 2026-07-17, status: waiting}

- id: test-en-065
  language: en
  category: lifecycle_update_vs_new
  difficulty: hard
  scenario: reminder_vs_new_request
  tz: America/New_York
  messages:
    - "2026-02-02 13:15 Me: Brody can you send the W-9"
    - "2026-02-02 13:16 Brody Kessler: ya"
    - "2026-02-05 09:01 Me: W-9?"
    - "2026-02-05 09:02 Brody Kessler: on it"
    - "2026-02-11 16:30 Me: Can you PLEASE send the W-9, I can't close out your file"
    - "2026-02-11 16:31 Brody Kessler: im the worst. sending it tomorrow i swear"
    - "2026-02-11 16:33 Me: I've heard that song before 🎵"
  expected:
    - {party: "Brody Kessler", action: "send the W-9", source: 0, due: 2026-02-12, status: waiting}

- id: test-en-066
  language: en
  category: lifecycle_update_vs_new
  difficulty: medium
  scenario: reminder_vs_new_request
  tz: Europe/London
  messages:
    - "2026-08-03 09:45 Me: Hi Darren, could you settle invoice 2291 please"
    - "2026-08-10 09:50 Me: Hi Darren, chasing the above"
    - "2026-08-17 10:15 Me: Darren? Please pay by Friday"
  expected: []

- id: test-en-067
  language: en
  category: lifecycle_update_vs_new
  difficulty: easy
  scenario: cancelled_vs_postponed
  tz: Europe/London
  messages:
    - "2026-05-18 15:20 Me: I'll order the copper toner for you tomorrow"
    - "2026-05-18 19:47 Sophie Larkin: Actually don't order it, I've decided to stay blonde!"
    - "2026-05-18 19:47 Me: Ok cancelled 😊"
  expected:
    - {party: me, action: "order the copper toner", source: 0, due: 2026-05-19, status: cancelled}

- id: test-en-068
  language: en
  category: lifecycle_update_vs_new
  difficulty: easy
  scenario: cancelled_vs_postponed
  tz: Europe/Dublin
  messages:
    - "2026-11-16 08:15 Eoin Mulcahy: I'll collect the trailer on Tuesday"
    - "2026-11-16 08:18 Me: Grand"
    - "2026-11-17 07:40 Eoin Mulcahy: Can't make it today, will collect it Thursday instead"
    - "2026-11-17 07:42 Me: No bother"
  expected:
    - {party: "Eoin Mulcahy", action: "collect the trailer", source: 0, due: 2026-11-19, status: waiting}

- id: test-en-069
  language: en
  category: lifecycle_update_vs_new
  difficulty: medium
  scenario: cancelled_vs_postponed
  tz: Europe/London
  messages:
    - "2026-10-06 12:12 Nadia Farouk: can you get us a decision in principle by thurs? viewing went so well"
    - "2026-10-06 12:14 Me: Yes, on it"
    - "2026-10-07 17:36 Nadia Farouk: so Karim's just been made redundant"
    - "2026-10-07 17:36 Nadia Farouk: we're shelving the whole move. no need for the DIP"
    - "2026-10-07 17:37 Me: Oh Nadia I'm so sorry. Of course"
  expected:
    - {party: me, action: "get a decision in principle", source: 0, due: 2026-10-08, status: cancelled}

- id: test-en-070
  language: en
  category: lifecycle_update_vs_new
  difficulty: medium
  scenario: cancelled_vs_postponed
  tz: America/Toronto
  messages:
    - "2026-04-09 11:00 Me: I'll send the deck drawings and I'll apply for the permit, both by Tuesday"
    - "2026-04-10 14:26 Gord Halvorsen: Talked to the city, under 2 feet doesn't need a permit so scratch that one"
    - "2026-04-10 14:28 Me: Nice. Just the drawings then"
  expected:
    - {party: me, action: "send the deck drawings", source: 0, due: 2026-04-14, status: waiting}
    - {party: me, action: "apply for the permit", source: 0, due: 2026-04-14, status: cancelled}

- id: test-en-071
  language: en
  category: lifecycle_completion
  difficulty: easy
  scenario: progress_vs_done
  tz: Europe/London
  messages:
    - "2026-02-16 09:20 Me: I'll submit your tax return today"
    - "2026-02-16 15:42 Me: Tax return submitted ✅"
    - "2026-02-16 15:43 Clare Montague: Hooray, thank you"
  expected:
    - {party: me, action: "submit your tax return", source: 0, due: 2026-02-16, status: done}

- id: test-en-072
  language: en
  category: lifecycle_completion
  difficulty: easy
  scenario: progress_vs_done
  tz: Europe/London
  messages:
    - "2026-03-23 10:10 Idris Bello: Can you do the quote for the bathroom by Thursday?"
    - "2026-03-23 10:10 Me: Yes"
    - "2026-03-25 12:30 Me: Working on your quote now, about halfway through"
    - "2026-03-25 12:31 Idris Bello: 👍"
  expected:
    - {party: me, action: "do the quote for the bathroom", source: 0, due: 2026-03-26, status: waiting}

- id: test-en-073
  language: en
  category: lifecycle_completion
  difficulty: medium
  scenario: progress_vs_done
  tz: America/New_York
  messages:
    - "2026-06-01 09:35 Me: can you resubmit the Ortega claim"
    - "2026-06-01 09:37 Shawna Billing: yep"
    - "2026-06-02 11:18 Shawna Billing: ok found the wrong code, fixed it, all filled out"
    - "2026-06-02 11:19 Shawna Billing: portal's down so it hasnt gone yet"
    - "2026-06-02 11:21 Me: of course it is"
  expected:
    - {party: "Shawna Billing", action: "resubmit the Ortega claim", source: 0, due: null, status: waiting}

- id: test-en-074
  language: en
  category: lifecycle_completion
  difficulty: hard
  scenario: progress_vs_done
  tz: Europe/London
  messages:
    - "2026-09-28 08:25 Lewis Mechanic: ill change the clutch on the transit weds"
    - "2026-09-28 08:26 Me: cheers"
    - "2026-09-30 11:05 Lewis Mechanic: gearbox is out. what a pig"
    - "2026-09-30 11:07 Me: how bad"
    - "2026-09-30 11:09 Lewis Mechanic: <Media omitted>"
    - "2026-09-30 11:09 Lewis Mechanic: thats ur old one. nothing left of it"
    - "2026-09-30 11:09 Me: explains the smell"
    - "2026-09-30 11:11 Lewis Mechanic: who taught you to drive"
    - "2026-09-30 16:50 Lewis Mechanic: all back together, just been round the block and she's like new"
    - "2026-09-30 16:51 Me: you beauty"
  expected:
    - {party: "Lewis Mechanic", action: "change the clutch on the transit", source: 0, due: 2026-09-30, status: done}

- id: test-en-075
  language: en
  category: lifecycle_completion
  difficulty: easy
  scenario: partial_vs_full_delivery
  tz: Europe/London
  messages:
    - "2026-01-12 13:00 Me: Can you send your driving licence and a utility bill?"
    - "2026-01-12 13:02 Zoe Hartnell: Sure"
    - "2026-01-12 18:21 Zoe Hartnell: <Media omitted>"
    - "2026-01-12 18:21 Zoe Hartnell: <Media omitted>"
    - "2026-01-12 18:21 Zoe Hartnell: Licence and gas bill"
    - "2026-01-12 18:22 Me: Got both, thanks"
  expected:
    - {party: "Zoe Hartnell", action: "send your driving licence and a utility bill", source: 0, due: null, status: done}

- id: test-en-076
  language: en
  category: lifecycle_completion
  difficulty: medium
  scenario: partial_vs_full_delivery
  tz: Europe/London
  messages:
    - "2026-04-13 10:45 Me: I need the payslips for Jan, Feb and March, can you send them across"
    - "2026-04-13 10:46 Mateusz Wrona: ok"
    - "2026-04-14 20:03 Mateusz Wrona: <Media omitted>"
    - "2026-04-14 20:03 Mateusz Wrona: <Media omitted>"
    - "2026-04-14 20:03 Mateusz Wrona: jan and feb. march is not on portal yet"
    - "2026-04-14 20:05 Me: Thanks, just March to go then"
  expected:
    - {party: "Mateusz Wrona", action: "send the payslips for Jan, Feb and March", source: 0, due: null, status: waiting}

- id: test-en-077
  language: en
  category: lifecycle_completion
  difficulty: medium
  scenario: partial_vs_full_delivery
  tz: Australia/Melbourne
  messages:
    - "2026-07-20 09:14 Deb Castellanos: I'll pay the $1200 this week"
    - "2026-07-21 12:40 Deb Castellanos: sent 500 for now"
    - "2026-07-21 12:41 Me: thanks Deb"
    - "2026-07-24 16:02 Deb Castellanos: and thats the other 700 gone thru"
    - "2026-07-24 16:03 Me: all square 🙏"
  expected:
    - {party: "Deb Castellanos", action: "pay the $1200", source: 0, due: 2026-07-24, status: done}

- id: test-en-078
  language: en
  category: lifecycle_completion
  difficulty: easy
  scenario: receipt_vs_thanks
  tz: Europe/London
  messages:
    - "2026-05-13 11:25 Marlon Beauty Wholesale: I'll ship your wax order today"
    - "2026-05-13 11:26 Me: Thanks"
    - "2026-05-15 10:08 Me: Wax order's just arrived, all good"
  expected:
    - {party: "Marlon Beauty Wholesale", action: "ship your wax order", source: 0, due: 2026-05-13, status: done}

- id: test-en-079
  language: en
  category: lifecycle_completion
  difficulty: easy
  scenario: receipt_vs_thanks
  tz: America/New_York
  messages:
    - "2026-08-12 14:14 Evelyn Strauss: I'll mail the check tomorrow"
    - "2026-08-12 14:14 Me: Wonderful, thank you so much!"
    - "2026-08-12 14:17 Evelyn Strauss: You're welcome"
  expected:
    - {party: "Evelyn Strauss", action: "mail the check", source: 0, due: 2026-08-13, status: waiting}

- id: test-en-080
  language: en
  category: lifecycle_completion
  difficulty: medium
  scenario: receipt_vs_thanks
  tz: Europe/London
  messages:
    - "2026-12-14 16:30 Me: The hamper's just turned up!! What a surprise, thank you"
    - "2026-12-14 16:32 Aunty Pam: Oh good. It's for you and the girls in the shop"
    - "2026-12-14 16:33 Me: shortbread's already gone"
    - "2026-12-14 16:34 Aunty Pam: 😆 x"
  expected: []

- id: test-en-081
  language: en
  category: lifecycle_completion
  difficulty: medium
  scenario: right_file_vs_other_file
  tz: Europe/London
  messages:
    - "2026-10-19 09:55 Rhys Calloway: could you send me the boiler warranty"
    - "2026-10-19 09:58 Me: yep when im home"
    - "2026-10-19 18:37 Me: <Media omitted>"
    - "2026-10-19 18:39 Rhys Calloway: thats the one cheers"
  expected:
    - {party: me, action: "send the boiler warranty", source: 0, due: null, status: done}

- id: test-en-082
  language: en
  category: lifecycle_completion
  difficulty: hard
  scenario: right_file_vs_other_file
  tz: Europe/London
  messages:
    - "2026-11-09 12:05 Keisha Lyttle: I'll send the signed gifted deposit letter tonight"
    - "2026-11-09 12:06 Me: Perfect"
    - "2026-11-09 20:48 Keisha Lyttle: <Media omitted>"
    - "2026-11-09 20:48 Keisha Lyttle: LOOK at the sofa we found for the new place"
    - "2026-11-09 20:49 Me: Gorgeous, love the green"
  expected:
    - {party: "Keisha Lyttle", action: "send the signed gifted deposit letter", source: 0, due: 2026-11-09, status: waiting}

- id: test-en-083
  language: en
  category: lifecycle_completion
  difficulty: hard
  scenario: right_file_vs_other_file
  tz: Europe/Dublin
  messages:
    - "2026-03-19 10:20 Me: Will you send me the 2025 mileage log"
    - "2026-03-19 10:22 Fintan Roche: will do"
    - "2026-03-19 13:02 Fintan Roche: <Media omitted>"
    - "2026-03-19 13:03 Fintan Roche: there you go"
    - "2026-03-19 13:04 Me: That's 2024 Fintan"
    - "2026-03-19 13:05 Fintan Roche: ah for feck sake"
  expected:
    - {party: "Fintan Roche", action: "send the 2025 mileage log", source: 0, due: null, status: waiting}

- id: test-en-084
  language: en
  category: lifecycle_completion
  difficulty: easy
  scenario: promised_vs_unprompted_delivery
  tz: Europe/London
  messages:
    - "2026-06-25 18:10 Amber Junior Stylist: swept up, cashed up and put the bins out"
    - "2026-06-25 18:11 Me: You star, I didn't even ask"
    - "2026-06-25 18:12 Amber Junior Stylist: was bored lol"
  expected: []

- id: test-en-085
  language: en
  category: lifecycle_completion
  difficulty: hard
  scenario: long_chat
  tz: Europe/London
  messages:
    - "2026-03-02 09:04 Rebecca Thornbury: THEY ACCEPTED"
    - "2026-03-02 09:04 Rebecca Thornbury: 312!!!"
    - "2026-03-02 09:06 Me: Rebecca!! Congratulations 🎉"
    - "2026-03-02 09:08 Rebecca Thornbury: i screamed in the staff room"
    - "2026-03-02 09:11 Me: Quite right too. Is this the one with the pear tree or the one by the station"
    - "2026-03-02 09:14 Rebecca Thornbury: pear tree"
    - "2026-03-02 09:15 Me: Good, I liked that one"
    - "2026-03-02 09:15 Me: Right, boring bit. Can you send me your last 3 payslips and Dan's contract by Wednesday?"
    - "2026-03-02 09:18 Rebecca Thornbury: yep"
    - "2026-03-02 09:19 Rebecca Thornbury: do we need a solicitor already? we dont know any"
    - "2026-03-02 09:20 Me: You do. I'll send you a list of solicitors this afternoon"
    - "2026-03-02 09:20 Rebecca Thornbury: ur an angel"
    - "2026-03-02 15:31 Me: <Media omitted>"
    - "2026-03-02 15:31 Me: Three solicitors, all decent. The middle one actually answers the phone"
    - "2026-03-02 15:33 Rebecca Thornbury: low bar but ok 😂"
    - "2026-03-03 19:12 Rebecca Thornbury: <Media omitted>"
    - "2026-03-03 19:13 Rebecca Thornbury: <Media omitted>"
    - "2026-03-03 19:13 Rebecca Thornbury: <Media omitted>"
    - "2026-03-03 19:13 Rebecca Thornbury: my payslips. dan is turning the spare room upside down for his"
    - "2026-03-03 19:15 Me: Thanks, those are nice and clear"
    - "2026-03-03 19:16 Rebecca Thornbury: he's found his swimming certificates so far"
    - "2026-03-03 19:18 Me: Lenders do love a 25 metres"
    - "2026-03-04 08:20 Rebecca Thornbury: <Media omitted>"
    - "2026-03-04 08:20 Rebecca Thornbury: contract!! it was in the car??"
    - "2026-03-04 08:22 Me: That's all of it, thank you"
    - "2026-03-04 08:23 Me: I'll submit the application tomorrow, and I'll get you a life cover quote by Friday 13th"
    - "2026-03-04 08:25 Rebecca Thornbury: cheerful"
    - "2026-03-04 08:26 Rebecca Thornbury: is the rate going to change before then"
    - "2026-03-04 08:26 Me: Doubt it, things will probably stay flat this month"
    - "2026-03-05 14:47 Me: Application's in with Wessex Mutual ✅"
    - "2026-03-05 14:48 Rebecca Thornbury: eeeek"
    - "2026-03-05 14:48 Rebecca Thornbury: what happens now"
    - "2026-03-05 14:49 Me: They read it, mostly. Wessex have confirmed they'll do the valuation on Wednesday 11th, so we're waiting on that"
    - "2026-03-05 14:50 Rebecca Thornbury: do we have to be there"
    - "2026-03-05 14:51 Me: Nope"
    - "2026-03-07 11:25 Rebecca Thornbury: drove past it again"
    - "2026-03-07 11:26 Rebecca Thornbury: third time. neighbours must think we're burglars"
    - "2026-03-07 11:27 Me: Perfectly normal behaviour"
    - "2026-03-09 10:02 Me: Underwriter's query: could you get a letter from your dad confirming the 10k is a gift?"
    - "2026-03-09 10:02 Rebecca Thornbury: sure, friday ok? hes not great with printers"
    - "2026-03-09 10:05 Me: Friday's fine"
    - "2026-03-09 10:07 Rebecca Thornbury: ill be on a year 6 residential tues to thurs so signal will be rubbish"
    - "2026-03-09 10:08 Me: Rather you than me"
    - "2026-03-11 16:40 Me: Valuation was done this morning, came back at the full 312"
    - "2026-03-12 18:55 Rebecca Thornbury: just seen this!!! amazing"
    - "2026-03-12 18:56 Rebecca Thornbury: i am covered in mud and a child was sick in my shoe"
    - "2026-03-12 18:57 Me: The glamour"
    - "2026-03-13 12:18 Me: I'm still short one insurer's price for the life cover, so you'll have the quote Tuesday instead"
    - "2026-03-13 12:20 Rebecca Thornbury: no stress"
    - "2026-03-13 12:20 Rebecca Thornbury: dad's letter is gonna be late too, he's gone fishing in scotland. next friday the 20th"
    - "2026-03-13 12:20 Me: That's OK, it doesn't hold anything else up"
    - "2026-03-13 12:21 Rebecca Thornbury: have a good weekend!"
    - "2026-03-13 12:22 Me: You too, get some sleep"
  expected:
    - {party: "Rebecca Thornbury", action: "send your last 3 payslips and Dan's contract", source: 7, due: 2026-03-04, status: done}
    - {party: me, action: "send a list of solicitors", source: 10, due: 2026-03-02, status: done}
    - {party: me, action: "submit the application", source: 25, due: 2026-03-05, status: done}
    - {party: me, action: "get a life cover quote", source: 25, due: 2026-03-17, status: waiting}
    - {party: third_party, action: "do the valuation", source: 32, due: 2026-03-11, status: done, context: "Wessex valuation"}
    - {party: "Rebecca Thornbury", action: "get a letter from your dad", source: 38, due: 2026-03-20, status: waiting, context: "letter dad gift"}

- id: test-en-086
  language: en
  category: lifecycle_update_vs_new
  difficulty: hard
  scenario: long_chat
  tz: Europe/London
  messages:
    - "2026-06-08 07:50 Me: Morning all, week 2 of the kitchen. Thanks for putting up with the dust Mrs P"
    - "2026-06-08 07:52 Mrs Pemberton: We are living on toast but spirits are high"
    - "2026-06-08 07:53 Gaz: 😂"
    - "2026-06-08 07:54 Me: Niall can you move the gas pipe by Wednesday"
    - "2026-06-08 07:55 Niall Plumber: yep"
    - "2026-06-08 07:56 Mrs Pemberton: I had a thought in the night about the handles"
    - "2026-06-08 07:58 Me: uh oh"
    - "2026-06-08 07:59 Mrs Pemberton: Brass or black. I will choose the handles by Friday, I promise"
    - "2026-06-08 08:00 Gaz: brass every time"
    - "2026-06-08 08:02 Niall Plumber: black"
    - "2026-06-08 08:03 Mrs Pemberton: You are no help at all"
    - "2026-06-08 13:22 Me: Stoneleigh Worktops have promised to deliver the quartz on the 17th"
    - "2026-06-08 13:24 Mrs Pemberton: How exciting"
    - "2026-06-09 08:05 Gaz: skips full already"
    - "2026-06-09 08:06 Me: next door's been putting stuff in it"
    - "2026-06-09 08:06 Mrs Pemberton: That will be Gerald. I saw a lampshade"
    - "2026-06-09 08:07 Me: ill order a second skip tomorrow"
    - "2026-06-09 08:09 Gaz: its gonna chuck it down this afternoon btw"
    - "2026-06-09 16:41 Gaz: jumped on it all and theres loads of room now, we dont need another one"
    - "2026-06-09 16:42 Me: ha ok forget the second skip"
    - "2026-06-09 16:44 Mrs Pemberton: I watched from the landing. Most athletic"
    - "2026-06-10 07:32 Niall Plumber: got a burst main at a care home, gas pipe will have to be tomorrow sorry"
    - "2026-06-10 07:33 Me: ok mate tomorrow"
    - "2026-06-10 07:34 Mrs Pemberton: Oh the poor things"
    - "2026-06-11 15:18 Niall Plumber: pipe moved and tested"
    - "2026-06-11 15:18 Niall Plumber: <Media omitted>"
    - "2026-06-11 15:20 Me: tidy that"
    - "2026-06-11 15:21 Niall Plumber: ill email the gas cert on monday"
    - "2026-06-11 15:22 Mrs Pemberton: Has anybody seen the cat"
    - "2026-06-11 15:22 Gaz: in the carcass of the corner unit"
    - "2026-06-11 15:24 Mrs Pemberton: Naturally"
    - "2026-06-12 09:10 Mrs Pemberton: Could you send me a revised total, with the extra sockets?"
    - "2026-06-12 09:11 Me: Yes, Monday ok?"
    - "2026-06-12 09:12 Mrs Pemberton: Monday is fine. And I need the weekend for the handles, so Monday for those also"
    - "2026-06-12 09:13 Me: no problem"
    - "2026-06-12 09:14 Gaz: anyone want anything from the chippy"
    - "2026-06-12 09:15 Niall Plumber: im not even on site"
    - "2026-06-12 09:15 Gaz: just being polite"
    - "2026-06-15 08:44 Mrs Pemberton: Brass. The knurled ones. Final answer"
    - "2026-06-15 08:45 Gaz: told you"
    - "2026-06-15 08:46 Niall Plumber: outvoted"
    - "2026-06-15 08:49 Me: good choice"
    - "2026-06-15 08:49 Me: Gaz could you patch the plaster behind the fridge by Thursday"
    - "2026-06-15 08:51 Gaz: 👍"
    - "2026-06-15 17:26 Me: Two bits of bad news. Stoneleigh cracked the slab so the quartz is now coming on the 24th"
    - "2026-06-15 17:27 Mrs Pemberton: Oh no"
    - "2026-06-15 17:28 Me: and ive not had a minute for your total, tomorrow for definite"
    - "2026-06-15 17:30 Mrs Pemberton: Never mind. More toast"
    - "2026-06-15 17:31 Niall Plumber: not forgotten the cert, laptop's updating"
    - "2026-06-15 17:32 Gaz: since 2019"
  expected:
    - {party: "Niall Plumber", action: "move the gas pipe", source: 3, due: 2026-06-11, status: done}
    - {party: "Mrs Pemberton", action: "choose the handles", source: 7, due: 2026-06-15, status: done}
    - {party: third_party, action: "deliver the quartz", source: 11, due: 2026-06-24, status: waiting, context: "Stoneleigh Worktops quartz"}
    - {party: me, action: "order a second skip", source: 16, due: 2026-06-10, status: cancelled}
    - {party: "Niall Plumber", action: "email the gas cert", source: 27, due: 2026-06-15, status: waiting}
    - {party: me, action: "send a revised total", source: 31, due: 2026-06-16, status: waiting, context: "revised total extra sockets"}
    - {party: "Gaz", action: "patch the plaster behind the fridge", source: 42, due: 2026-06-18, status: waiting}

- id: test-en-087
  language: en
  category: lifecycle_completion
  difficulty: hard
  scenario: long_chat
  tz: America/New_York
  messages:
    - "2026-09-14 08:02 Marisol Front Desk: morning dr k. coffee machine is making the noise again"
    - "2026-09-14 08:03 Me: The dying goose?"
    - "2026-09-14 08:03 Marisol Front Desk: thats the one"
    - "2026-09-14 08:05 Me: Can you call the treadmill repair guy today? Belt's slipping"
    - "2026-09-14 08:06 Marisol Front Desk: yep"
    - "2026-09-14 08:06 Marisol Front Desk: also Mr Abernathy's lawyer is asking about his progress report"
    - "2026-09-14 08:08 Me: I'll write the Abernathy report by Thursday"
    - "2026-09-14 08:09 Marisol Front Desk: 👍"
    - "2026-09-14 11:37 Marisol Front Desk: called the treadmill guy. FitFix will replace the belt on Friday"
    - "2026-09-14 11:38 Me: Good. Bike only until then"
    - "2026-09-14 11:39 Marisol Front Desk: Mrs Yoon brought persimmons"
    - "2026-09-14 11:39 Me: Are there any left"
    - "2026-09-14 11:41 Marisol Front Desk: define left"
    - "2026-09-14 11:41 Me: Marisol."
    - "2026-09-14 11:43 Marisol Front Desk: there is one. it has a bruise"
    - "2026-09-14 11:45 Me: I'm a physical therapist, I can work with that"
    - "2026-09-14 11:46 Marisol Front Desk: 🙄"
    - "2026-09-14 11:46 Marisol Front Desk: she grew them herself apparently"
    - "2026-09-14 11:47 Me: In this climate? Impressive"
    - "2026-09-15 09:15 Me: Running 5 min late, school drop off was a circus"
    - "2026-09-15 09:15 Marisol Front Desk: ur 9:30 is already here stretching in the hallway"
    - "2026-09-15 09:17 Me: Of course he is"
    - "2026-09-15 14:20 Marisol Front Desk: we're low on stuff in room 2"
    - "2026-09-15 14:22 Me: Could you order the red bands, kinesio tape and table paper this week"
    - "2026-09-15 14:25 Marisol Front Desk: sure"
    - "2026-09-15 14:25 Marisol Front Desk: and can you sign my vacation form? its in your tray"
    - "2026-09-15 14:27 Me: Will do. Where are you going?"
    - "2026-09-15 14:29 Marisol Front Desk: oaxaca!! cousins wedding"
    - "2026-09-15 14:32 Me: Jealous"
    - "2026-09-15 14:34 Marisol Front Desk: 400 guests. i know maybe 30"
    - "2026-09-16 12:48 Me: Half the Abernathy report is written. That man has had a LOT of appointments"
    - "2026-09-16 12:49 Marisol Front Desk: he just likes the warm towels"
    - "2026-09-16 12:51 Me: We should maybe think about Saturday hours someday"
    - "2026-09-16 12:52 Marisol Front Desk: i am going to pretend i didnt read that"
    - "2026-09-17 10:05 Marisol Front Desk: bands and tape ordered. table paper is out of stock everywhere, still looking"
    - "2026-09-17 10:07 Me: Ok"
    - "2026-09-17 10:07 Marisol Front Desk: is it freezing in here or is it me"
    - "2026-09-17 10:09 Me: Landlord's thermostat. It'll be a sauna by 3"
    - "2026-09-17 17:32 Me: Abernathy report finished and sent to the lawyer"
    - "2026-09-17 17:34 Marisol Front Desk: 🎉"
    - "2026-09-17 17:35 Marisol Front Desk: 11 pages??"
    - "2026-09-17 17:35 Me: Warm towels got their own section"
    - "2026-09-18 10:50 Marisol Front Desk: fitfix guy is here"
    - "2026-09-18 10:51 Marisol Front Desk: he has a very small dog with him"
    - "2026-09-18 10:52 Me: Is the dog certified"
    - "2026-09-18 11:44 Marisol Front Desk: new belt is on, runs great"
    - "2026-09-18 11:45 Me: Excellent"
    - "2026-09-18 11:45 Me: I'll run payroll on Monday since the bank site is down today"
    - "2026-09-18 11:46 Marisol Front Desk: as long as its before rent lol"
    - "2026-09-18 11:46 Marisol Front Desk: my form is still in your tray btw 👀"
    - "2026-09-18 11:47 Me: I know, I know"
    - "2026-09-18 11:50 Marisol Front Desk: have a good weekend boss"
    - "2026-09-18 11:53 Me: You too!"
  expected:
    - {party: "Marisol Front Desk", action: "call the treadmill repair guy", source: 3, due: 2026-09-14, status: done}
    - {party: me, action: "write the Abernathy report", source: 6, due: 2026-09-17, status: done}
    - {party: third_party, action: "replace the belt", source: 8, due: 2026-09-18, status: done, context: "FitFix treadmill belt"}
    - {party: "Marisol Front Desk", action: "order the red bands, kinesio tape and table paper", source: 23, due: 2026-09-18, status: waiting}
    - {party: me, action: "sign my vacation form", source: 25, due: null, status: waiting}
    - {party: me, action: "run payroll", source: 47, due: 2026-09-21, status: waiting}

- id: test-en-088
  language: en
  category: lifecycle_update_vs_new
  difficulty: hard
  scenario: long_chat
  tz: Australia/Melbourne
  messages:
    - "2026-08-03 09:22 Theo Marinakis: morning. how bad is it"
    - "2026-08-03 09:23 Me: Good morning to you too Theo. Not bad at all, the cafe had a decent year"
    - "2026-08-03 09:23 Theo Marinakis: tell that to my knees"
    - "2026-08-03 09:24 Me: Can you send me the June stocktake by Wednesday?"
    - "2026-08-03 09:25 Theo Marinakis: yeah no worries"
    - "2026-08-03 09:27 Me: And I'll lodge your BAS on Friday"
    - "2026-08-03 09:28 Theo Marinakis: 👌"
    - "2026-08-03 09:28 Theo Marinakis: thinking about a second shop btw. place in coburg"
    - "2026-08-03 09:30 Me: Oh? Since when"
    - "2026-08-03 09:33 Theo Marinakis: since saturday"
    - "2026-08-03 09:34 Theo Marinakis: could u run the numbers on it? rent is 62k"
    - "2026-08-03 09:35 Me: Sure, by the end of next week"
    - "2026-08-03 09:35 Theo Marinakis: eleni thinks im mad"
    - "2026-08-03 09:35 Me: Eleni is usually right"
    - "2026-08-05 15:10 Theo Marinakis: two baristas off with flu, im on the machine myself"
    - "2026-08-05 15:10 Theo Marinakis: stocktake friday sorry"
    - "2026-08-05 15:13 Me: Friday's OK"
    - "2026-08-05 15:14 Theo Marinakis: <Media omitted>"
    - "2026-08-05 15:15 Theo Marinakis: my latte art. its meant to be a swan"
    - "2026-08-05 15:16 Me: It's a lovely potato"
    - "2026-08-05 15:17 Theo Marinakis: customer said it was a kidney"
    - "2026-08-05 15:19 Me: Did they pay"
    - "2026-08-05 15:20 Theo Marinakis: tipped even"
    - "2026-08-05 15:21 Me: Then it's art"
    - "2026-08-06 11:30 Me: Spoke to the tax office about that overpayment. They've agreed to refund the $2,140 by the 21st"
    - "2026-08-06 11:32 Theo Marinakis: get out"
    - "2026-08-06 11:32 Theo Marinakis: first time theyve ever owed ME"
    - "2026-08-06 11:35 Me: Frame the letter"
    - "2026-08-07 16:05 Me: Found a double-up in your supplier bills that needs untangling, so the BAS moves to Wednesday. Still well inside the due date"
    - "2026-08-07 16:05 Theo Marinakis: whatever u reckon"
    - "2026-08-07 16:06 Theo Marinakis: and stocktake is monday now, dont yell"
    - "2026-08-07 16:07 Me: I never yell. I sigh"
    - "2026-08-08 19:40 Theo Marinakis: did u see that last quarter"
    - "2026-08-08 19:41 Me: I had to leave the room"
    - "2026-08-08 19:44 Theo Marinakis: we'll never make finals kicking like that"
    - "2026-08-10 08:14 Theo Marinakis: <Media omitted>"
    - "2026-08-10 08:14 Theo Marinakis: stocktake, whole thing"
    - "2026-08-10 08:16 Me: Got it, thanks. 14 kilos of cinnamon?"
    - "2026-08-10 08:16 Theo Marinakis: there was a special"
    - "2026-08-11 13:27 Theo Marinakis: coburg's gone. some vape shop signed yesterday"
    - "2026-08-11 13:27 Theo Marinakis: so dont bother with the numbers"
    - "2026-08-11 13:28 Me: Dropping it. Sorry Theo"
    - "2026-08-11 13:28 Theo Marinakis: eleni bought a cake"
    - "2026-08-11 13:29 Me: 😂"
    - "2026-08-12 10:45 Me: BAS lodged"
    - "2026-08-12 10:46 Me: Could you pay the staff super by the 20th? It's $3,880"
    - "2026-08-12 10:49 Theo Marinakis: yep"
    - "2026-08-12 10:49 Theo Marinakis: ill pay your invoice too, tomorrow"
    - "2026-08-12 10:49 Me: Music to my ears"
    - "2026-08-12 15:58 Me: Tax office again, the refund's slipped to the 28th"
    - "2026-08-12 16:01 Theo Marinakis: there it is"
    - "2026-08-12 16:02 Theo Marinakis: knew it was too good"
    - "2026-08-12 16:03 Me: It's still yours, just slower"
  expected:
    - {party: "Theo Marinakis", action: "send the June stocktake", source: 3, due: 2026-08-10, status: done}
    - {party: me, action: "lodge your BAS", source: 5, due: 2026-08-12, status: done}
    - {party: me, action: "run the numbers on the second shop", source: 10, due: 2026-08-14, status: cancelled, context: "numbers second shop coburg"}
    - {party: third_party, action: "refund the $2,140", source: 24, due: 2026-08-28, status: waiting, context: "tax office refund $2,140"}
    - {party: "Theo Marinakis", action: "pay the staff super", source: 45, due: 2026-08-20, status: waiting}
    - {party: "Theo Marinakis", action: "pay your invoice", source: 47, due: 2026-08-13, status: waiting}
