# Everyone here is invented. Model-written and model-labelled; held out.
- id: challenge-en-01
  language: en
  category: act_vs_ignore
  difficulty: hard
  scenario: sarcasm_vs_promise
  tz: Europe/London
  messages:
    - "2026-03-11 18:40 Martin Greaves: any chance you could redo the whole patio by saturday, free obviously, wife's gone off the colour"
    - "2026-03-11 18:40 Me: Oh absolutely. I'll dig it all up tonight with a teaspoon"
    - "2026-03-11 18:40 Me: I'll build you a pool while I'm at it"
    - "2026-03-11 18:43 Martin Greaves: 😂 worth a try"
    - "2026-03-11 18:43 Me: give her my love"
  expected: []

- id: challenge-en-02
  language: en
  category: act_vs_ignore
  difficulty: hard
  scenario: sarcasm_vs_promise
  tz: Europe/London
  messages:
    - "2026-05-19 08:15 Jo Practice Manager: The inspector wants the fridge temperature logs retyped. All of them. Can you do it by Friday"
    - "2026-05-19 08:16 Me: oh goody. just what I went to vet school for"
    - "2026-05-19 08:16 Me: can't think of a nicer way to spend my evenings"
    - "2026-05-19 08:16 Jo Practice Manager: Is that a yes"
    - "2026-05-19 08:18 Me: yes. friday. grr"
  expected:
    - {party: me, action: "retype the fridge temperature logs", source: 0, due: 2026-05-22, status: waiting}

- id: challenge-en-03
  language: en
  category: act_vs_ignore
  difficulty: hard
  scenario: quoted_promise_vs_own
  tz: America/New_York
  messages:
    - "2026-04-15 21:05 Tess Whitlow: why did you ever drop that first web guy"
    - "2026-04-15 21:07 Me: \"I'll have the site live by Monday.\" \"I'll refund you tomorrow, I promise.\""
    - "2026-04-15 21:08 Me: that was 2022. he lives in Bali now"
    - "2026-04-15 21:09 Tess Whitlow: lmao"
    - "2026-04-15 21:11 Me: I'll get it to you Friday!!! I still hear it in my sleep"
  expected: []

- id: challenge-en-04
  language: en
  category: args_party
  difficulty: hard
  scenario: quoted_promise_vs_own
  tz: Europe/London
  messages:
    - "2026-09-09 14:12 Sunil Varma: From the seller's solicitor just now:"
    - "2026-09-09 14:12 Sunil Varma: \"We will provide the signed transfer deed by Monday 14th and apologise for the delay.\""
    - "2026-09-09 14:13 Me: About time. That's the only thing we're still waiting for"
    - "2026-09-09 14:14 Sunil Varma: I'll be a grandfather by the time we move"
  expected:
    - {party: third_party, action: "provide the signed transfer deed", source: 1, due: 2026-09-14, status: waiting, context: "seller's solicitor transfer deed"}

- id: challenge-en-05
  language: en
  category: act_vs_ignore
  difficulty: hard
  scenario: quoted_promise_vs_own
  tz: Europe/London
  messages:
    - "2026-02-10 10:30 Poppy Trainee: what do i say when someone asks about a refund and ur not in"
    - "2026-02-10 10:31 Me: Something like: \"Thanks for letting us know, I'll speak to the owner and call you back tomorrow\""
    - "2026-02-10 10:31 Me: just an example, use your own words"
    - "2026-02-10 10:34 Poppy Trainee: ok cool. nobody has, just wanted to be ready"
  expected: []

- id: challenge-en-06
  language: en
  category: act_vs_ignore
  difficulty: hard
  scenario: condition_met_vs_open
  tz: Europe/London
  messages:
    - "2026-07-08 12:20 Alan Frith: If we ever sold the caravan and if Jean's pension came through early we'd maybe get you to do the conservatory"
    - "2026-07-08 12:21 Me: and if I win the lottery I'll do it for nothing"
    - "2026-07-08 12:23 Alan Frith: Deal 🤝"
  expected: []

- id: challenge-en-07
  language: en
  category: args_deadline
  difficulty: hard
  scenario: condition_met_vs_open
  tz: Europe/London
  messages:
    - "2026-10-12 09:40 Me: As soon as your deposit lands I'll order the shutters"
    - "2026-10-12 09:41 Bianca Rossetti: makes sense"
    - "2026-10-14 17:55 Me: Deposit's showing, thanks. Factory's shut now so the order goes in tomorrow"
    - "2026-10-14 17:56 Bianca Rossetti: 🥳"
  expected:
    - {party: me, action: "order the shutters", source: 0, due: 2026-10-15, status: waiting}

- id: challenge-en-08
  language: en
  category: lifecycle_update_vs_new
  difficulty: hard
  scenario: condition_met_vs_open
  tz: America/Toronto
  messages:
    - "2026-01-19 11:10 Me: I'll file an objection on Friday unless the revenue agency reverses the penalty first"
    - "2026-01-19 11:11 Wes Okafor: ok"
    - "2026-01-21 15:35 Wes Okafor: <Media omitted>"
    - "2026-01-21 15:36 Wes Okafor: this just came. balance zero??"
    - "2026-01-21 15:39 Me: They reversed it. Nothing left to object to 🎉"
  expected:
    - {party: me, action: "file an objection", source: 0, due: 2026-01-23, status: cancelled, context: "objection penalty"}

- id: challenge-en-09
  language: en
  category: lifecycle_completion
  difficulty: hard
  scenario: reopened_vs_closed
  tz: Europe/London
  messages:
    - "2026-06-03 09:00 Carys Bowen: I'll transfer the 450 today"
    - "2026-06-03 13:21 Carys Bowen: done x"
    - "2026-06-03 13:22 Me: Thank you!"
    - "2026-06-04 10:47 Carys Bowen: ugh its bounced back, i put ur old account in"
    - "2026-06-04 10:47 Carys Bowen: will do it again tmrw when the money clears"
    - "2026-06-04 10:50 Me: no worries"
  expected:
    - {party: "Carys Bowen", action: "transfer the 450", source: 0, due: 2026-06-05, status: waiting}

- id: challenge-en-10
  language: en
  category: lifecycle_completion
  difficulty: hard
  scenario: reopened_vs_closed
  tz: America/New_York
  messages:
    - "2026-11-03 10:05 Me: Can you send the signed lease"
    - "2026-11-03 10:05 Phil Dragan: sure"
    - "2026-11-03 10:05 Phil Dragan: <Media omitted>"
    - "2026-11-03 10:08 Me: Page 4 has no signature"
    - "2026-11-03 10:10 Phil Dragan: seriously"
    - "2026-11-04 08:52 Phil Dragan: <Media omitted>"
    - "2026-11-04 08:52 Me: There we go. Every page"
  expected:
    - {party: "Phil Dragan", action: "send the signed lease", source: 0, due: null, status: done}

- id: challenge-en-11
  language: en
  category: lifecycle_update_vs_new
  difficulty: hard
  scenario: reopened_vs_closed
  tz: Europe/London
  messages:
    - "2026-08-18 14:00 Me: I'll make the three tier cake for the 29th"
    - "2026-08-20 09:33 Lena Hoxha: so sorry, venue's flooded, cancel the cake 😭"
    - "2026-08-20 09:33 Me: Oh no!! Of course"
    - "2026-08-21 19:10 Lena Hoxha: we've got the village hall!! same day. is it too late to un-cancel"
    - "2026-08-21 19:10 Me: Not at all, back on 💪"
  expected:
    - {party: me, action: "make the three tier cake", source: 0, due: 2026-08-29, status: waiting}

- id: challenge-en-12
  language: en
  category: args_party
  difficulty: hard
  scenario: group_handover_vs_offer
  tz: Europe/London
  messages:
    - "2026-04-28 07:15 Me: Kofi can you take the signed drawings to building control today"
    - "2026-04-28 07:17 Kofi: im in croydon all day boss no way"
    - "2026-04-28 07:19 Old Ron: I would but they banned me"
    - "2026-04-28 07:20 Steph: 😂 ron"
    - "2026-04-28 07:20 Steph: give em here its on my way"
    - "2026-04-28 07:21 Old Ron: In my day you posted things"
    - "2026-04-28 07:21 Me: ta steph"
  expected:
    - {party: "Steph", action: "take the signed drawings to building control", source: 0, due: 2026-04-28, status: waiting}

- id: challenge-en-13
  language: en
  category: act_vs_ignore
  difficulty: hard
  scenario: group_handover_vs_offer
  tz: Europe/Dublin
  messages:
    - "2026-12-01 20:20 Me: Someone really needs to sort the window display before the weekend"
    - "2026-12-01 20:20 Niamh: someone does"
    - "2026-12-01 20:20 Dara: 100%"
    - "2026-12-01 20:20 Orla: Dara's very artistic"
    - "2026-12-01 20:21 Dara: Orla's very tall"
    - "2026-12-01 20:23 Niamh: I'd offer but I don't want to"
    - "2026-12-01 20:23 Me: Inspiring, team"
  expected: []

- id: challenge-en-14
  language: en
  category: args_party
  difficulty: hard
  scenario: group_handover_vs_offer
  tz: Europe/London
  messages:
    - "2026-02-24 16:02 Ruth Conveyancer: I need buildings insurance in place and the ID form witnessed before we can exchange."
    - "2026-02-24 16:03 Mr Castellane: I'll arrange the buildings insurance tomorrow"
    - "2026-02-24 16:04 Mrs Castellane: he won't, he'll say he will"
    - "2026-02-24 16:07 Mr Castellane: I WILL"
    - "2026-02-24 16:08 Mrs Castellane: and I'll get the form witnessed thursday, my boss can do it"
    - "2026-02-24 16:09 Me: Nothing needed from me then, I'll just be here cheering"
  expected:
    - {party: "Mr Castellane", action: "arrange the buildings insurance", source: 1, due: 2026-02-25, status: waiting}
    - {party: "Mrs Castellane", action: "get the form witnessed", source: 4, due: 2026-02-26, status: waiting}

- id: challenge-en-15
  language: en
  category: lifecycle_completion
  difficulty: hard
  scenario: implicit_delivery_vs_chatter
  tz: Europe/London
  messages:
    - "2026-05-05 09:12 Me: I'll get the logo concepts over by Thursday"
    - "2026-05-05 09:13 Harriet Sloane: Can't wait"
    - "2026-05-07 21:30 Harriet Sloane: Been staring at them all evening. Second one, with the heron. Giles likes the third but Giles is wrong"
    - "2026-05-07 21:31 Me: The heron was my favourite too"
  expected:
    - {party: me, action: "get the logo concepts over", source: 0, due: 2026-05-07, status: done}

- id: challenge-en-16
  language: en
  category: lifecycle_completion
  difficulty: hard
  scenario: implicit_delivery_vs_chatter
  tz: Australia/Melbourne
  messages:
    - "2026-07-27 08:40 Noelene Pratt: Could you fix the hot water tomorrow? Key's under the frog"
    - "2026-07-27 08:41 Me: will do"
    - "2026-07-28 18:25 Noelene Pratt: First hot shower in six days. I could kiss you"
    - "2026-07-28 18:25 Me: 😄 frog's got the key again"
  expected:
    - {party: me, action: "fix the hot water", source: 0, due: 2026-07-28, status: done}

- id: challenge-en-17
  language: en
  category: lifecycle_completion
  difficulty: hard
  scenario: implicit_delivery_vs_chatter
  tz: Europe/London
  messages:
    - "2026-09-21 11:00 Jamie Orrell: ill pay the balance friday and drop your ladder back too"
    - "2026-09-21 11:01 Me: cheers"
    - "2026-09-25 17:14 Jamie Orrell: its down the side of your garage behind the bins"
    - "2026-09-25 17:17 Me: seen it ta"
    - "2026-09-25 17:17 Jamie Orrell: all sorted then 👍"
    - "2026-09-25 17:20 Me: nothing in the bank tho"
    - "2026-09-25 17:23 Jamie Orrell: ah. yeah. about that"
  expected:
    - {party: "Jamie Orrell", action: "pay the balance", source: 0, due: 2026-09-25, status: waiting}
    - {party: "Jamie Orrell", action: "drop your ladder back", source: 0, due: 2026-09-25, status: done}

- id: challenge-en-18
  language: en
  category: args_deadline
  difficulty: hard
  scenario: corrected_date_vs_other_date
  tz: Europe/London
  messages:
    - "2026-03-26 23:48 Yasmin Akhtar: still up? when will the projections be ready, I see the bank on the 2nd"
    - "2026-03-26 23:50 Me: I'll send the projections Monday"
    - "2026-03-26 23:50 Me: no wait Monday's the funeral"
    - "2026-03-26 23:51 Me: day after"
    - "2026-03-26 23:51 Yasmin Akhtar: that's fine. so sorry again about your uncle"
    - "2026-03-26 23:53 Me: Thank you. He'd have been 90 on Wednesday"
  expected:
    - {party: me, action: "send the projections", source: 1, due: 2026-03-31, status: waiting}
