- id: dev-en-001
  language: en
  category: act_vs_ignore
  difficulty: easy
  scenario: promise_vs_pleasantry
  tz: Europe/London
  messages:
    - "2026-06-15 09:25 Dougie: Alright pal that's the scaffold doon. I'll bring yer gate key back the morra"
    - "2026-06-15 09:36 Me: nae bother"
  expected:
    - {party: "Dougie", action: "return the gate key", source: 0, due: 2026-06-16, status: waiting}
- id: dev-en-002
  language: en
  category: act_vs_ignore
  difficulty: easy
  scenario: promise_vs_pleasantry
  tz: Europe/London
  messages:
    - "2026-01-20 08:52 Mrs Abernathy: What a difference the new lenses make. I shall be telling everyone about you!"
    - "2026-01-20 09:01 Me: So pleased to hear it, enjoy them"
  expected: []
- id: dev-en-003
  language: en
  category: act_vs_ignore
  difficulty: medium
  scenario: promise_vs_vague_idea
  tz: Europe/London
  messages:
    - "2026-01-28 10:37 Kez: we should defo do a collab pop up sometime"
    - "2026-01-28 10:38 Me: omg yes one day when im not drowning in buttercream"
    - "2026-01-28 10:47 Kez: lol manifesting it"
  expected: []
- id: dev-en-004
  language: en
  category: act_vs_ignore
  difficulty: hard
  scenario: promise_vs_sarcasm
  tz: Europe/London
  messages:
    - "2026-03-12 08:05 Tobias: any chance you could redo all 40 slides by tonight"
    - "2026-03-12 08:12 Me: oh sure, and I'll repaint your house while I'm at it"
    - "2026-03-12 08:19 Tobias: ok ok point taken 😂"
  expected: []
- id: dev-en-005
  language: en
  category: act_vs_ignore
  difficulty: hard
  scenario: buried_promise_vs_chatter
  tz: Europe/London
  messages:
    - "2026-01-26 09:05 Marlon: the gutter on the garage side still dripping boss"
    - "2026-01-26 09:14 Me: say no more"
    - "2026-01-26 09:15 Me: me and the ladder, your place, thursday. it gets sealed"
    - "2026-01-26 09:16 Marlon: respect"
  expected:
    - {party: me, action: "seal the garage gutter", source: 2, due: 2026-01-29, status: waiting}
- id: dev-en-006
  language: en
  category: act_vs_ignore
  difficulty: medium
  scenario: accepted_vs_ignored_request
  tz: Europe/London
  messages:
    - "2026-10-16 08:14 Me: Could you let me have the mileage log by Monday?"
    - "2026-10-16 08:25 Prudence: Did you see they've closed the ring road again"
    - "2026-10-16 08:36 Me: Yes, took me an hour"
  expected: []
- id: dev-en-007
  language: en
  category: act_vs_ignore
  difficulty: medium
  scenario: accepted_vs_ignored_request
  tz: Europe/London
  messages:
    - "2026-10-13 08:36 Chidi: Oga abeg send me the invoice today make I show my madam"
    - "2026-10-13 08:46 Me: no wahala I go send am"
  expected:
    - {party: me, action: "send the invoice", source: 0, due: 2026-10-13, status: waiting}
- id: dev-en-008
  language: en
  category: act_vs_ignore
  difficulty: hard
  scenario: promise_vs_forecast
  tz: Europe/London
  messages:
    - "2026-07-08 08:14 Lorna: Will the hedge grow back after a cut that hard?"
    - "2026-07-08 08:15 Me: It'll look dreadful until spring, then it'll fill right out. You'll see"
    - "2026-07-08 08:24 Lorna: I'll take your word for it"
  expected: []
- id: dev-en-009
  language: en
  category: act_vs_ignore
  difficulty: easy
  scenario: promise_vs_forecast
  tz: Europe/London
  messages:
    - "2026-02-05 10:26 Me: hi comma just to say I will email the hearing test results tomorrow full stop"
    - "2026-02-05 10:29 Mr Okell: Much obliged"
  expected:
    - {party: me, action: "email the hearing test results", source: 0, due: 2026-02-06, status: waiting}
- id: dev-en-010
  language: en
  category: act_vs_ignore
  difficulty: easy
  scenario: promise_vs_whereabouts
  tz: Europe/London
  messages:
    - "2026-08-17 08:36 Jax: omw, be there in 10"
    - "2026-08-17 08:41 Me: sweet doors open"
  expected: []
- id: dev-en-011
  language: en
  category: act_vs_ignore
  difficulty: hard
  scenario: buried_promise_vs_chatter
  tz: Europe/London
  messages:
    - "2026-08-18 09:06 Me: still no floor plan from your end, and I can't price it without one"
    - "2026-08-18 09:16 Saskia: ugh that's on me"
    - "2026-08-18 09:16 Saskia: in your inbox before I sleep tonight, scouts honour"
    - "2026-08-18 09:22 Me: 🫡"
  expected:
    - {party: "Saskia", action: "send the floor plan", source: 2, due: 2026-08-18, status: waiting}
- id: dev-en-012
  language: en
  category: act_vs_ignore
  difficulty: medium
  scenario: promise_vs_vague_idea
  tz: Europe/London
  messages:
    - "2026-01-28 08:36 Bev: might pop the saddle over friday, might not, depends how the mare is"
    - "2026-01-28 08:37 Me: no worries see how she goes"
  expected: []
- id: dev-en-013
  language: en
  category: args_deadline
  difficulty: easy
  scenario: relative_vs_calendar_date
  tz: Europe/London
  messages:
    - "2026-10-12 09:31 Me: Your suit will be altered and ready for collection on Friday."
    - "2026-10-12 09:42 Mr Devereux: Splendid, thank you."
  expected:
    - {party: me, action: "have the suit altered and ready", source: 0, due: 2026-10-16, status: waiting}
- id: dev-en-014
  language: en
  category: args_deadline
  difficulty: easy
  scenario: relative_vs_calendar_date
  tz: Europe/London
  messages:
    - "2026-03-10 11:49 Anjali: Dear sir, I will remit the tuition fees on 20th March without fail"
    - "2026-03-10 11:55 Me: Noted with thanks"
  expected:
    - {party: "Anjali", action: "pay the tuition fees", source: 0, due: 2026-03-20, status: waiting}
- id: dev-en-015
  language: en
  category: args_deadline
  difficulty: medium
  scenario: relative_vs_calendar_date
  tz: Australia/Brisbane
  messages:
    - "2026-08-11 11:23 Shazza: can ya flick us the pool compliance cert"
    - "2026-08-11 11:28 Me: yeah nah not today, flat out. day after tmrw?"
    - "2026-08-11 11:32 Shazza: too easy"
  expected:
    - {party: me, action: "send the pool compliance certificate", source: 0, due: 2026-08-13, status: waiting}
- id: dev-en-016
  language: en
  category: args_deadline
  difficulty: hard
  scenario: deadline_vs_other_date
  tz: Europe/London
  messages:
    - "2026-02-02 09:05 Rupert: The hearing is on Friday. I need your witness statement the day before at the very latest."
    - "2026-02-02 09:15 Me: Understood. You shall have it."
  expected:
    - {party: me, action: "send the witness statement", source: 0, due: 2026-02-05, status: waiting}
- id: dev-en-017
  language: en
  category: args_deadline
  difficulty: medium
  scenario: range_vs_single_day
  tz: America/Chicago
  messages:
    - "2026-06-10 11:56 Me: gonna get u the rough mixes sometime next wk"
    - "2026-06-10 12:02 Zuri: bet"
  expected:
    - {party: me, action: "send the rough mixes", source: 0, due: 2026-06-19, status: waiting}
- id: dev-en-018
  language: en
  category: args_deadline
  difficulty: hard
  scenario: deadline_vs_other_date
  tz: Europe/Dublin
  messages:
    - "2026-11-17 11:18 Niamh: When'll I see the kitchen drawings at all"
    - "2026-11-17 11:28 Me: I'm away Wednesday and Thursday"
    - "2026-11-17 11:28 Me: so ill send them on tuesday week"
    - "2026-11-17 11:30 Niamh: Grand so"
  expected:
    - {party: me, action: "send the kitchen drawings", source: 2, due: 2026-11-24, status: waiting}
- id: dev-en-019
  language: en
  category: args_deadline
  difficulty: easy
  scenario: deadline_vs_other_date
  tz: Europe/London
  messages:
    - "2026-08-20 11:10 Colm: what time do you shut saturday"
    - "2026-08-20 11:23 Me: 1pm, closed sunday and monday"
    - "2026-08-20 11:29 Colm: ta"
  expected: []
- id: dev-en-020
  language: en
  category: args_deadline
  difficulty: medium
  scenario: range_vs_single_day
  tz: America/Denver
  messages:
    - "2026-04-14 11:26 Hal: Cash is tight til the calves sell. Will square up the feed bill by the end of the month"
    - "2026-04-14 11:27 Me: That works Hal"
  expected:
    - {party: "Hal", action: "pay the feed bill", source: 0, due: 2026-04-30, status: waiting}
- id: dev-en-021
  language: en
  category: args_deadline
  difficulty: hard
  scenario: deadline_vs_other_date
  tz: Europe/London
  messages:
    - "2026-11-02 08:48 Wendell: When is the quarterly filing actually due?"
    - "2026-11-02 08:57 Me: The statutory deadline is the 30th, penalties kick in the day after"
    - "2026-11-02 09:07 Wendell: And if that lands on a weekend?"
    - "2026-11-02 09:20 Me: Rolls to the Monday"
  expected: []
- id: dev-en-022
  language: en
  category: args_deadline
  difficulty: medium
  scenario: relative_vs_calendar_date
  tz: America/New_York
  messages:
    - "2026-06-18 10:44 Priyam: redlines?"
    - "2026-06-18 10:50 Me: EOD tmrw"
    - "2026-06-18 11:00 Priyam: k"
  expected:
    - {party: me, action: "send the redlines", source: 1, due: 2026-06-19, status: waiting}
- id: dev-en-023
  language: en
  category: args_deadline
  difficulty: hard
  scenario: relative_vs_calendar_date
  tz: Europe/London
  messages:
    - "2026-06-03 11:04 Me: about the headstone proof you asked for on the 1st"
    - "2026-06-03 11:04 Me: give me a fortnight from today and it'll be with you"
    - "2026-06-03 11:09 Mrs Garrity: Thank you, there is no hurry."
  expected:
    - {party: me, action: "send the headstone proof", source: 1, due: 2026-06-17, status: waiting}
- id: dev-en-024
  language: en
  category: args_deadline
  difficulty: easy
  scenario: promise_vs_whereabouts
  tz: Europe/London
  messages:
    - "2026-08-14 08:03 Me: heads up im in Lisbon all next week, back the monday after"
    - "2026-08-14 08:15 Ottilie: jealous!! have fun"
  expected: []
- id: dev-en-025
  language: en
  category: args_party
  difficulty: easy
  scenario: writer_vs_reader_owes
  tz: Europe/London
  messages:
    - "2026-11-17 10:41 Me: Can you bring the spare keys on Thursday?"
    - "2026-11-17 10:51 Farid: Yes will bring them"
  expected:
    - {party: "Farid", action: "bring the spare keys", source: 0, due: 2026-11-19, status: waiting}
- id: dev-en-026
  language: en
  category: args_party
  difficulty: medium
  scenario: volunteer_vs_no_taker
  tz: Europe/London
  messages:
    - "2026-11-02 11:18 Me: who can grab the linens from the laundry wednesday"
    - "2026-11-02 11:30 Tash: cant, got the kids"
    - "2026-11-02 11:37 Emeka: i gotchu"
    - "2026-11-02 11:48 Me: legend"
  expected:
    - {party: "Emeka", action: "collect the linens from the laundry", source: 0, due: 2026-11-04, status: waiting}
- id: dev-en-027
  language: en
  category: args_party
  difficulty: medium
  scenario: own_vs_outside_party
  tz: Europe/London
  messages:
    - "2026-06-17 08:29 Mrs Lindqvist: Any news on my denture?"
    - "2026-06-17 08:35 Me: Just rang Brightform Lab, they've promised to deliver it to us Monday"
    - "2026-06-17 08:38 Mrs Lindqvist: Oh good"
  expected:
    - {party: third_party, action: "deliver the denture (Brightform Lab)", source: 1, due: 2026-06-22, status: waiting}
- id: dev-en-028
  language: en
  category: args_party
  difficulty: hard
  scenario: writer_vs_reader_owes
  tz: Europe/London
  messages:
    - "2026-10-15 08:31 Me: Gareth could you order the lintels today"
    - "2026-10-15 08:32 Gareth: not got the account login have I. you do it"
    - "2026-10-15 08:36 Me: fine I'll order em this afternoon"
    - "2026-10-15 08:49 Gareth: tidy"
  expected:
    - {party: me, action: "order the lintels", source: 2, due: 2026-10-15, status: waiting}
- id: dev-en-029
  language: en
  category: args_party
  difficulty: easy
  scenario: volunteer_vs_no_taker
  tz: Europe/London
  messages:
    - "2026-06-08 09:47 Me: can anyone cover the 6am spin class tomorrow"
    - "2026-06-08 09:51 Brooke: no sorry"
    - "2026-06-08 09:58 Dev: cant either"
  expected: []
- id: dev-en-030
  language: en
  category: args_party
  difficulty: hard
  scenario: writer_vs_reader_owes
  tz: Europe/London
  messages:
    - "2026-07-07 11:05 Yolanda: ok so split: I do the seating chart by thurs, you chase the florist tomorrow. deal?"
    - "2026-07-07 11:08 Me: deal"
  expected:
    - {party: "Yolanda", action: "do the seating chart", source: 0, due: 2026-07-09, status: waiting}
    - {party: me, action: "chase the florist", source: 0, due: 2026-07-08, status: waiting}
- id: dev-en-031
  language: en
  category: args_party
  difficulty: hard
  scenario: outside_promise_vs_hearsay
  tz: Europe/London
  messages:
    - "2026-08-12 11:35 Len: My son in law keeps saying he'll build me a website one of these days"
    - "2026-08-12 11:40 Me: ha they all say that"
    - "2026-08-12 11:43 Len: not holding my breath"
  expected: []
- id: dev-en-032
  language: en
  category: args_party
  difficulty: easy
  scenario: own_vs_outside_party
  tz: Europe/London
  messages:
    - "2026-07-10 10:45 Me: The council said they will issue the skip permit on Tuesday, just waiting on that"
    - "2026-07-10 10:52 Ros: ok fab"
  expected:
    - {party: third_party, action: "issue the skip permit (council)", source: 0, due: 2026-07-14, status: waiting}
- id: dev-en-033
  language: en
  category: args_party
  difficulty: medium
  scenario: writer_vs_reader_owes
  tz: Asia/Singapore
  messages:
    - "2026-06-15 11:14 Wei Jie: eh the aircon quote you send or I ask your boss ah"
    - "2026-06-15 11:17 Me: I send lah, by tonight can"
    - "2026-06-15 11:19 Wei Jie: can can"
  expected:
    - {party: me, action: "send the aircon quote", source: 1, due: 2026-06-15, status: waiting}
- id: dev-en-034
  language: en
  category: args_party
  difficulty: hard
  scenario: volunteer_vs_no_taker
  tz: Africa/Johannesburg
  messages:
    - "2026-02-03 09:14 Me: Need the survey photos uploaded by Friday. Pieter?"
    - "2026-02-03 09:25 Pieter: Eish I'm in Polokwane with no signal"
    - "2026-02-03 09:29 Thandi: ag leave it with me"
    - "2026-02-03 09:30 Pieter: lekker thanks T"
    - "2026-02-03 09:38 Me: 👍"
  expected:
    - {party: "Thandi", action: "upload the survey photos", source: 0, due: 2026-02-06, status: waiting}
- id: dev-en-035
  language: en
  category: args_party
  difficulty: medium
  scenario: promise_vs_information
  tz: Europe/London
  messages:
    - "2026-10-15 09:16 Corinne: Who normally sends the meter readings, us or the landlord?"
    - "2026-10-15 09:21 Me: Generally it's the tenant, the landlord only does it between lets"
    - "2026-10-15 09:22 Corinne: Ah just curious, ta"
  expected: []
- id: dev-en-036
  language: en
  category: args_party
  difficulty: easy
  scenario: writer_vs_reader_owes
  tz: Africa/Nairobi
  messages:
    - "2026-02-04 11:34 Moses: I will M-Pesa you the balance tomorrow"
    - "2026-02-04 11:40 Me: Sawa, asante"
  expected:
    - {party: "Moses", action: "pay the balance", source: 0, due: 2026-02-05, status: waiting}
- id: dev-en-037
  language: en
  category: args_required_action
  difficulty: easy
  scenario: stated_vs_implied_action
  tz: America/Chicago
  messages:
    - "2026-10-12 10:08 Me: I'll replace the brake pads tomorrow"
    - "2026-10-12 10:20 Darnell: preciate it"
  expected:
    - {party: me, action: "replace the brake pads", source: 0, due: 2026-10-13, status: waiting}
- id: dev-en-038
  language: en
  category: args_required_action
  difficulty: medium
  scenario: one_vs_two_actions
  tz: Europe/London
  messages:
    - "2026-08-18 08:29 Me: ok so I'm going to ring the insurer today and then on Thursday I'll post you the claim form sorry driving using the voice thing"
    - "2026-08-18 08:43 Hattie: Lovely"
  expected:
    - {party: me, action: "ring the insurer", source: 0, due: 2026-08-18, status: waiting}
    - {party: me, action: "post the claim form", source: 0, due: 2026-08-20, status: waiting}
- id: dev-en-039
  language: en
  category: args_required_action
  difficulty: medium
  scenario: one_vs_two_actions
  tz: Asia/Dubai
  messages:
    - "2026-11-04 11:25 Me: Kindly furnish copies of your passport, visa and tenancy agreement by Monday."
    - "2026-11-04 11:32 Mr Haddad: Certainly, I shall do the needful."
  expected:
    - {party: "Mr Haddad", action: "send copies of the passport, visa and tenancy agreement", source: 0, due: 2026-11-09, status: waiting}
- id: dev-en-040
  language: en
  category: args_required_action
  difficulty: hard
  scenario: agreed_vs_asked_action
  tz: Europe/London
  messages:
    - "2026-07-09 08:30 Fenella: Could you reupholster the wingback by next Friday, the one a week tomorrow?"
    - "2026-07-09 08:41 Me: Not a hope I'm afraid"
    - "2026-07-09 08:42 Me: What I can do is post you fabric swatches. They'll go tomorrow"
    - "2026-07-09 08:43 Fenella: Yes do"
  expected:
    - {party: me, action: "post fabric swatches", source: 2, due: 2026-07-10, status: waiting}
- id: dev-en-041
  language: en
  category: args_required_action
  difficulty: easy
  scenario: promise_vs_information
  tz: Europe/London
  messages:
    - "2026-03-13 08:13 Noor: how do i look after the new tattoo"
    - "2026-03-13 08:21 Me: wash it twice a day, thin layer of balm, no swimming"
    - "2026-03-13 08:24 Noor: ty makes sense"
  expected: []
- id: dev-en-042
  language: en
  category: args_required_action
  difficulty: hard
  scenario: stated_vs_implied_action
  tz: Europe/London
  messages:
    - "2026-01-26 10:38 Stan: the piano"
    - "2026-01-26 10:38 Stan: middle C sticks again"
    - "2026-01-26 10:40 Me: humidity. needs easing"
    - "2026-01-26 10:40 Me: ill do it wed when im over your way"
    - "2026-01-26 10:50 Stan: good man"
  expected:
    - {party: me, action: "ease the sticking piano key", source: 3, due: 2026-01-28, status: waiting}
- id: dev-en-043
  language: en
  category: args_required_action
  difficulty: medium
  scenario: promise_vs_pleasantry
  tz: Europe/London
  messages:
    - "2026-02-03 08:23 Me: We will always do our utmost to keep you smiling! Thanks for choosing us 🦷"
    - "2026-02-03 08:33 Graciela: Aw thanks, I'll keep you in mind"
  expected: []
- id: dev-en-044
  language: en
  category: args_required_action
  difficulty: easy
  scenario: stated_vs_implied_action
  tz: Europe/London
  messages:
    - "2026-01-21 08:55 Bex: pls can u print 200 flyers for sat"
    - "2026-01-21 08:59 Me: yep will do"
  expected:
    - {party: me, action: "print 200 flyers", source: 0, due: 2026-01-24, status: waiting}
- id: dev-en-045
  language: en
  category: args_required_action
  difficulty: hard
  scenario: agreed_vs_asked_action
  tz: America/New_York
  messages:
    - "2026-10-15 11:09 Me: Can you sign the engagement letter and pay the retainer tomorrow?"
    - "2026-10-15 11:20 Aurelio: Signing, yes, tomorrow. The retainer I can't commit to until I've talked with my wife"
    - "2026-10-15 11:25 Me: Understood"
  expected:
    - {party: "Aurelio", action: "sign the engagement letter", source: 0, due: 2026-10-16, status: waiting}
- id: dev-en-046
  language: en
  category: args_required_action
  difficulty: hard
  scenario: promise_vs_vague_idea
  tz: Europe/London
  messages:
    - "2026-06-15 10:30 Kit: if we ever went for the loft what would you actually do"
    - "2026-06-15 10:32 Me: I'd strip it back, put steels in, then a dormer on the rear"
    - "2026-06-15 10:34 Kit: one for when we win the lottery"
  expected: []
- id: dev-en-047
  language: en
  category: args_required_action
  difficulty: medium
  scenario: stated_vs_implied_action
  tz: Asia/Kolkata
  messages:
    - "2026-08-14 11:30 Rohan: bhai GST wala challan bhej do na by monday"
    - "2026-08-14 11:38 Me: haan done, monday pakka"
  expected:
    - {party: me, action: "GST wala challan bhej do", source: 0, due: 2026-08-17, status: waiting}
- id: dev-en-048
  language: en
  category: lifecycle_completion
  difficulty: easy
  scenario: promised_vs_unprompted_delivery
  tz: Europe/London
  messages:
    - "2026-06-08 08:09 Me: I'll send the meal plan tonight"
    - "2026-06-08 08:11 Joss: 🙌"
    - "2026-06-08 20:21 Me: <Media omitted>"
    - "2026-06-08 20:22 Me: here's the meal plan, enjoy"
  expected:
    - {party: me, action: "send the meal plan", source: 0, due: 2026-06-08, status: done}
- id: dev-en-049
  language: en
  category: lifecycle_completion
  difficulty: easy
  scenario: stated_vs_implied_completion
  tz: Europe/London
  messages:
    - "2026-08-11 09:33 Maureen: I will pay for the dog grooming tomorrow love"
    - "2026-08-12 09:13 Maureen: All paid x"
    - "2026-08-12 09:22 Me: Received, thanks Maureen"
  expected:
    - {party: "Maureen", action: "pay for the dog grooming", source: 0, due: 2026-08-12, status: done}
- id: dev-en-050
  language: en
  category: lifecycle_completion
  difficulty: medium
  scenario: progress_vs_done
  tz: Europe/London
  messages:
    - "2026-06-17 09:44 Me: will have the wedding gallery edited and over to you by monday"
    - "2026-06-19 13:01 Imogen: sooo 👀"
    - "2026-06-19 13:14 Me: 600 of 800 done, nearly there!"
  expected:
    - {party: me, action: "edit and send the wedding gallery", source: 0, due: 2026-06-22, status: waiting}
- id: dev-en-051
  language: en
  category: lifecycle_completion
  difficulty: hard
  scenario: partial_vs_full_delivery
  tz: Europe/London
  messages:
    - "2026-08-17 10:41 Me: need ur P60 and last 3 bank statements"
    - "2026-08-17 10:55 Callum: aye will send"
    - "2026-08-18 09:16 Callum: <Media omitted>"
    - "2026-08-18 09:17 Callum: thats the p60. bank app's locked me oot"
    - "2026-08-18 09:20 Me: ok got that one"
  expected:
    - {party: "Callum", action: "send the P60 and three bank statements", source: 0, due: null, status: waiting}
- id: dev-en-052
  language: en
  category: lifecycle_completion
  difficulty: medium
  scenario: cancelled_vs_postponed
  tz: Europe/London
  messages:
    - "2026-06-18 09:34 Odette: Could you source a matching tap for the cloakroom?"
    - "2026-06-18 09:43 Me: Of course, leave it to me"
    - "2026-06-19 13:21 Odette: Scrap that, husband found the original in the shed"
    - "2026-06-19 13:32 Me: 👍"
  expected:
    - {party: me, action: "source a matching tap", source: 0, due: null, status: cancelled}
- id: dev-en-053
  language: en
  category: lifecycle_completion
  difficulty: easy
  scenario: promised_vs_unprompted_delivery
  tz: Europe/London
  messages:
    - "2026-03-13 09:51 Me: fyi cleared your drain while I was there, no charge"
    - "2026-03-13 09:55 Walt: Well ain't that nice. Thank you"
  expected: []
- id: dev-en-054
  language: en
  category: lifecycle_completion
  difficulty: hard
  scenario: stated_vs_implied_completion
  tz: Europe/London
  messages:
    - "2026-07-07 09:12 Me: ill drop the hay at yours thursday"
    - "2026-07-07 09:21 Gwil: champion"
    - "2026-07-09 17:31 Gwil: came home to forty bales in the barn and three very smug ponies"
    - "2026-07-09 17:37 Me: 😁"
  expected:
    - {party: me, action: "deliver the hay", source: 0, due: 2026-07-09, status: done}
- id: dev-en-055
  language: en
  category: lifecycle_completion
  difficulty: hard
  scenario: progress_vs_done
  tz: Europe/London
  messages:
    - "2026-11-18 08:01 Sunil: I'll wire the deposit today"
    - "2026-11-18 16:17 Sunil: Sent it!"
    - "2026-11-18 16:18 Sunil: wait no it bounced, wrong sort code"
    - "2026-11-18 16:19 Sunil: redoing it tomorrow when the bank unblocks me"
    - "2026-11-18 16:23 Me: ok"
  expected:
    - {party: "Sunil", action: "wire the deposit", source: 0, due: 2026-11-19, status: waiting}
- id: dev-en-056
  language: en
  category: lifecycle_completion
  difficulty: medium
  scenario: promised_vs_unprompted_delivery
  tz: Europe/London
  messages:
    - "2026-11-16 10:28 Tegan: <Media omitted>"
    - "2026-11-16 10:29 Tegan: done!! finished my first 10k 🏅"
    - "2026-11-16 10:35 Me: YESSS all that physio paid off"
  expected: []
- id: dev-en-057
  language: en
  category: lifecycle_completion
  difficulty: medium
  scenario: stated_vs_implied_completion
  tz: Europe/London
  messages:
    - "2026-01-27 09:06 Me: Harlow Glass have promised the shower screen for Thursday"
    - "2026-01-27 09:10 Mr Pym: Very good"
    - "2026-01-29 12:12 Me: Screen's just come off their van, all in one piece"
  expected:
    - {party: third_party, action: "deliver the shower screen (Harlow Glass)", source: 0, due: 2026-01-29, status: done}
- id: dev-en-058
  language: en
  category: lifecycle_completion
  difficulty: hard
  scenario: progress_vs_done
  tz: America/Los_Angeles
  messages:
    - "2026-06-15 09:30 Me: I'll renew the domain and fix the contact form, both by weds"
    - "2026-06-15 09:40 Luz: gracias!!"
    - "2026-06-16 13:00 Me: domain's good for 2 more yrs. form is still fighting me"
    - "2026-06-16 13:08 Luz: lol ok"
  expected:
    - {party: me, action: "renew the domain", source: 0, due: 2026-06-17, status: done}
    - {party: me, action: "fix the contact form", source: 0, due: 2026-06-17, status: waiting}
- id: dev-en-059
  language: en
  category: lifecycle_completion
  difficulty: easy
  scenario: promised_vs_unprompted_delivery
  tz: Europe/London
  messages:
    - "2026-11-05 10:51 Alf: Did that cheque of mine clear last year in the end"
    - "2026-11-05 11:02 Me: Yes ages ago, all square"
    - "2026-11-05 11:04 Alf: Righto"
  expected: []
- id: dev-en-060
  language: en
  category: lifecycle_update_vs_new
  difficulty: easy
  scenario: new_date_vs_second_item
  tz: Europe/London
  messages:
    - "2026-11-02 08:58 Me: I'll have your bike serviced by Wednesday"
    - "2026-11-04 12:12 Me: Sorry, it will be Friday now, waiting on a chain"
    - "2026-11-04 12:20 Piers: No problem"
  expected:
    - {party: me, action: "service the bike", source: 0, due: 2026-11-06, status: waiting}
- id: dev-en-061
  language: en
  category: lifecycle_update_vs_new
  difficulty: easy
  scenario: new_date_vs_second_item
  tz: Europe/London
  messages:
    - "2026-02-03 11:50 Dee: ill pay the rent thursday"
    - "2026-02-05 14:21 Dee: wages late, ill pay it monday instead sorry"
    - "2026-02-05 14:23 Me: ok thanks for telling me"
  expected:
    - {party: "Dee", action: "pay the rent", source: 0, due: 2026-02-09, status: waiting}
- id: dev-en-062
  language: en
  category: lifecycle_update_vs_new
  difficulty: medium
  scenario: new_date_vs_second_item
  tz: Europe/London
  messages:
    - "2026-11-18 11:29 Me: translation will be with you Friday"
    - "2026-11-18 11:36 Henrike: Perfect"
    - "2026-11-19 14:05 Me: also I'll get it notarised, that bit on Tuesday. Friday still stands for the text"
  expected:
    - {party: me, action: "send the translation", source: 0, due: 2026-11-20, status: waiting}
    - {party: me, action: "get the translation notarised", source: 2, due: 2026-11-24, status: waiting}
- id: dev-en-063
  language: en
  category: lifecycle_update_vs_new
  difficulty: hard
  scenario: repeat_vs_new_date
  tz: Europe/London
  messages:
    - "2026-11-16 09:10 Ziggy: logo files comin at u tues"
    - "2026-11-17 18:08 Ziggy: so about that"
    - "2026-11-17 18:08 Ziggy: weds?"
    - "2026-11-17 18:11 Me: mate"
    - "2026-11-18 17:37 Ziggy: friday. final answer. on my nans life"
    - "2026-11-18 17:45 Me: friday or i tell your nan"
  expected:
    - {party: "Ziggy", action: "send the logo files", source: 0, due: 2026-11-20, status: waiting}
- id: dev-en-064
  language: en
  category: lifecycle_update_vs_new
  difficulty: medium
  scenario: new_date_vs_second_item
  tz: Europe/London
  messages:
    - "2026-11-03 09:39 Me: I shall let you have the valuation report on Friday."
    - "2026-11-03 09:53 Lady Orme: Might Thursday be possible? The trustees meet that evening."
    - "2026-11-03 10:03 Me: Thursday it is."
  expected:
    - {party: me, action: "send the valuation report", source: 0, due: 2026-11-05, status: waiting}
- id: dev-en-065
  language: en
  category: lifecycle_update_vs_new
  difficulty: hard
  scenario: repeat_vs_new_date
  tz: Pacific/Auckland
  messages:
    - "2026-08-12 10:09 Me: quote for the decking by fri"
    - "2026-08-12 10:18 Bronwyn: ta"
    - "2026-08-13 13:08 Bronwyn: dont forget me!!"
    - "2026-08-13 13:09 Me: havent, like I said you'll have it tomorrow"
  expected:
    - {party: me, action: "send the decking quote", source: 0, due: 2026-08-14, status: waiting}
- id: dev-en-066
  language: en
  category: lifecycle_update_vs_new
  difficulty: medium
  scenario: moved_deadline_vs_moved_event
  tz: Europe/London
  messages:
    - "2026-01-22 08:33 Arlo: storm's been pushed to sunday now apparently"
    - "2026-01-22 08:45 Me: yeah first they said fri then sat"
    - "2026-01-22 08:48 Arlo: it'll probably miss us altogether"
  expected: []
- id: dev-en-067
  language: en
  category: lifecycle_update_vs_new
  difficulty: hard
  scenario: cancelled_vs_postponed
  tz: Europe/London
  messages:
    - "2026-07-06 09:52 Me: I'll courier the originals to you Wednesday"
    - "2026-07-07 10:01 Ms Achebe: Don't bother with the courier, the registry no longer wants them. Could you draft a cover letter for the appeal by Friday though?"
    - "2026-07-07 10:06 Me: Can do"
  expected:
    - {party: me, action: "courier the originals", source: 0, due: 2026-07-08, status: cancelled}
    - {party: me, action: "draft a cover letter for the appeal", source: 1, due: 2026-07-10, status: waiting}
- id: dev-en-068
  language: en
  category: lifecycle_update_vs_new
  difficulty: easy
  scenario: moved_deadline_vs_moved_event
  tz: Europe/London
  messages:
    - "2026-03-13 10:32 Me: FYI our opening hours have changed, 8 to 4 from Monday"
    - "2026-03-13 10:36 Sybil: Thanks for letting me know"
  expected: []
- id: dev-en-069
  language: en
  category: lifecycle_update_vs_new
  difficulty: hard
  scenario: promise_vs_vague_idea
  tz: Europe/London
  messages:
    - "2026-10-13 10:16 Reece: was gonna offer to tile ur hallway this wk but then thought maybe next month"
    - "2026-10-13 10:17 Reece: or after summer idk"
    - "2026-10-13 10:31 Me: lmk if u ever make ur mind up"
    - "2026-10-13 10:34 Reece: no promises"
  expected: []
- id: dev-en-070
  language: en
  category: lifecycle_update_vs_new
  difficulty: medium
  scenario: new_date_vs_second_item
  tz: America/Los_Angeles
  messages:
    - "2026-01-22 10:57 Marisela: I bring the hemmed curtains saturday ok miss"
    - "2026-01-23 12:37 Marisela: miss my machine is broke. no saturday. tuesday I bring"
    - "2026-01-23 12:51 Me: That's fine Marisela"
  expected:
    - {party: "Marisela", action: "bring the hemmed curtains", source: 0, due: 2026-01-27, status: waiting}
- id: dev-en-071
  language: en
  category: args_required_action
  difficulty: medium
  scenario: accepted_vs_ignored_request
  tz: Europe/London
  messages:
    - "2026-06-09 16:05 Me: Rory, please sign the timesheet and drop the keys back"
    - "2026-06-09 16:06 Me: Also is that your flask?"
    - "2026-06-10 08:18 Rory: It is my flask. It has been my flask for nine years"
    - "2026-06-10 08:21 Me: Only asking"
  expected: []
- id: dev-en-072
  language: en
  category: args_party
  difficulty: easy
  scenario: volunteer_vs_no_taker
  tz: Europe/London
  messages:
    - "2026-06-23 07:13 Me: Who's collecting the ice on Friday?"
    - "2026-06-23 07:14 Tez: me"
    - "2026-06-23 07:15 Shaz: legend 🧊"
    - "2026-06-23 07:16 Me: Thanks Tez"
  expected:
    - {party: "Tez", action: "collect the ice", source: 1, due: 2026-06-26, status: waiting}
- id: dev-en-073
  language: en
  category: lifecycle_completion
  difficulty: hard
  scenario: partial_vs_full_delivery
  tz: Europe/London
  messages:
    - "2026-06-22 18:14 Me: I need your P60 and three months of bank statements, can you send by Thursday?"
    - "2026-06-22 18:20 Imogen: Yes, sorry, will do"
    - "2026-06-23 20:24 Imogen: <Media omitted>"
    - "2026-06-23 20:25 Imogen: That's the P60! Done!! Just the statements to go, I'm locked out of the app"
    - "2026-06-23 20:26 Me: One down"
  expected:
    - {party: "Imogen", action: "send P60 and bank statements", source: 0, due: 2026-06-25, status: waiting}
- id: dev-en-074
  language: en
  category: lifecycle_update_vs_new
  difficulty: hard
  scenario: cancelled_vs_postponed
  tz: Europe/London
  messages:
    - "2026-06-01 14:09 Ffion (Hugh's PA): I'll courier the certificates to you Wed for framing."
    - "2026-06-01 14:11 Me: Ready when you are"
    - "2026-06-02 11:13 Ffion (Hugh's PA): Scrap that, Hugh wants originals kept in the safe. Job's off."
    - "2026-06-02 11:14 Ffion (Hugh's PA): Separately - will settle your Jan invoice Fri."
    - "2026-06-02 11:15 Me: Shame, but thanks"
  expected:
    - {party: "Ffion (Hugh's PA)", action: "courier the certificates", source: 0, due: 2026-06-03, status: cancelled}
    - {party: "Ffion (Hugh's PA)", action: "pay the January invoice", source: 3, due: 2026-06-05, status: waiting}
- id: dev-en-075
  language: en
  category: args_party
  difficulty: hard
  scenario: writer_vs_reader_owes
  tz: Europe/London
  messages:
    - "2026-03-10 09:08 Me: Moira, shall I ring the haulier about the crushed box?"
    - "2026-03-10 09:10 Moira: No you will not, they'll only fob you off"
    - "2026-03-10 09:16 Moira: It's my account so it's me that phones them. First thing the morn"
    - "2026-03-10 09:22 Me: Suits me"
  expected:
    - {party: "Moira", action: "phone the haulier about the crushed box", source: 2, due: 2026-03-11, status: waiting}
- id: dev-en-076
  language: en
  category: lifecycle_completion
  difficulty: hard
  scenario: progress_vs_done
  tz: Europe/London
  messages:
    - "2026-02-03 08:00 Big Col: I'll pay you for them offcuts tomorrow sixty wasn't it"
    - "2026-02-03 08:06 Me: Sixty"
    - "2026-02-04 17:12 Big Col: all done mate gone through"
    - "2026-02-04 17:13 Me: Nothing here"
    - "2026-02-04 19:18 Big Col: oh hang about it's bounced back I've put the sort code in wrong I'll do it again in the morning"
    - "2026-02-04 19:22 Me: 🙄"
  expected:
    - {party: "Big Col", action: "pay sixty pounds for the offcuts", source: 0, due: 2026-02-05, status: waiting}
- id: dev-en-077
  language: en
  category: act_vs_ignore
  difficulty: easy
  scenario: promise_vs_pleasantry
  tz: Europe/London
  messages:
    - "2026-06-20 11:02 Shaz: those lamb things last night 😍😍"
    - "2026-06-20 11:06 Shaz: my mother in law had SEVEN"
    - "2026-06-20 11:08 Me: Ha, I saw her circling the tray"
    - "2026-06-20 11:14 Shaz: you're a star hun, have a gorgeous weekend xx"
    - "2026-06-20 11:16 Me: You too!"
  expected: []
- id: dev-en-078
  language: en
  category: lifecycle_completion
  difficulty: easy
  scenario: promised_vs_unprompted_delivery
  tz: Europe/London
  messages:
    - "2026-01-20 09:02 Me: I'll email the tasting menu tonight"
    - "2026-01-20 09:08 Shaz: eeek cant wait"
    - "2026-01-20 21:09 Me: Sent! Check your junk folder"
    - "2026-01-20 21:13 Shaz: got it 😍 xx"
  expected:
    - {party: me, action: "email the tasting menu", source: 0, due: 2026-01-20, status: done}
- id: dev-en-079
  language: en
  category: args_party
  difficulty: easy
  scenario: writer_vs_reader_owes
  tz: Europe/London
  messages:
    - "2026-10-15 11:20 Wiesława: My landlord want a letter how much I earn. You can write for me?"
    - "2026-10-15 11:26 Me: Of course, I'll write it tomorrow"
    - "2026-10-15 11:27 Wiesława: Thank you very much, you are so kind"
  expected:
    - {party: me, action: "write an income letter for the landlord", source: 0, due: 2026-10-16, status: waiting}
- id: dev-en-080
  language: en
  category: lifecycle_update_vs_new
  difficulty: medium
  scenario: new_date_vs_second_item
  tz: Europe/London
  messages:
    - "2026-08-17 12:11 Shaz: i'll pay the deposit weds hun 💸"
    - "2026-08-17 12:17 Me: Great"
    - "2026-08-18 19:15 Shaz: still on for the deposit tomorrow! ALSO i'll send you pics of the cake table on sat so you can see the size xx"
    - "2026-08-18 19:17 Me: Handy, thanks"
  expected:
    - {party: "Shaz", action: "pay the deposit", source: 0, due: 2026-08-19, status: waiting}
    - {party: "Shaz", action: "send pictures of the cake table", source: 2, due: 2026-08-22, status: waiting}
- id: dev-en-081
  language: en
  category: args_party
  difficulty: medium
  scenario: volunteer_vs_no_taker
  tz: Europe/London
  messages:
    - "2026-06-25 08:19 Me: Can one of you cover the counter Saturday morning?"
    - "2026-06-25 08:20 Kofi: got football sorry"
    - "2026-06-25 08:24 Tez: nope"
    - "2026-06-25 08:25 Rory: I'd rather eat the glue"
    - "2026-06-25 08:26 Me: Marvellous team I've got"
  expected: []
- id: dev-en-082
  language: en
  category: lifecycle_update_vs_new
  difficulty: easy
  scenario: new_date_vs_second_item
  tz: Europe/London
  messages:
    - "2026-03-09 10:19 Me: I'll send over your payroll summary tomorrow"
    - "2026-03-09 10:21 Wiesława: Ok thank you"
    - "2026-03-10 16:16 Me: Sorry, software's been down all day. Make that Thursday"
    - "2026-03-10 16:22 Wiesława: Is ok, Thursday"
  expected:
    - {party: me, action: "send the payroll summary", source: 0, due: 2026-03-12, status: waiting}
- id: dev-en-083
  language: en
  category: lifecycle_update_vs_new
  difficulty: medium
  scenario: new_date_vs_second_item
  tz: Europe/London
  messages:
    - "2026-02-03 11:11 Mr Pemberton: Would you be so kind as to deliver the map on Friday?"
    - "2026-02-03 11:15 Me: Certainly"
    - "2026-02-04 09:15 Mr Pemberton: I find we are summoned to our daughter's on Friday. Could it possibly be a day sooner?"
    - "2026-02-04 09:17 Me: Thursday works just as well"
    - "2026-02-04 09:21 Mr Pemberton: I am obliged to you."
  expected:
    - {party: me, action: "deliver the map", source: 0, due: 2026-02-05, status: waiting}
- id: dev-en-084
  language: en
  category: args_deadline
  difficulty: easy
  scenario: relative_vs_calendar_date
  tz: Europe/London
  messages:
    - "2026-05-11 11:09 Me: When do I get the mileage log?"
    - "2026-05-11 11:10 Tez: wednesday"
    - "2026-05-11 11:11 Me: Promise?"
    - "2026-05-11 11:13 Tez: promise"
  expected:
    - {party: "Tez", action: "send the mileage log", source: 1, due: 2026-05-13, status: waiting}
- id: dev-en-085
  language: en
  category: act_vs_ignore
  difficulty: medium
  scenario: promise_vs_information
  tz: Europe/London
  messages:
    - "2026-11-03 13:08 Anjali Business Banking: Good afternoon. Please be advised that our Castle Street branch will be closed on Thursday for refurbishment. Online services will be unaffected."
    - "2026-11-03 13:14 Me: Does the deposit machine in the lobby still work?"
    - "2026-11-03 13:15 Anjali Business Banking: It is available 24 hours. Please do not hesitate to contact us with any further queries."
    - "2026-11-03 13:16 Me: Thanks"
  expected: []
- id: dev-en-086
  language: en
  category: lifecycle_update_vs_new
  difficulty: hard
  scenario: repeat_vs_new_date
  tz: Europe/London
  messages:
    - "2026-07-07 10:08 Me: Could you send the signed declaration by Thursday?"
    - "2026-07-07 10:10 Imogen: Yes! Definitely"
    - "2026-07-09 09:15 Imogen: I'm so sorry, could it be Monday? The printer has died"
    - "2026-07-09 09:16 Me: Monday's too late, the rate gets pulled. The library prints for 10p"
    - "2026-07-09 09:17 Imogen: Right. No. Of course. Sticking with today then, sorry"
  expected:
    - {party: "Imogen", action: "send the signed declaration", source: 0, due: 2026-07-09, status: waiting}
- id: dev-en-087
  language: en
  category: args_deadline
  difficulty: hard
  scenario: promise_vs_forecast
  tz: Europe/London
  messages:
    - "2026-07-15 16:09 Imogen: Do you think rates will drop by Friday? My dad says they will"
    - "2026-07-15 16:15 Me: The Bank meets next Thursday. Lenders will probably shuffle things by the end of the month, but it's guesswork"
    - "2026-07-15 16:17 Imogen: So I'll be refreshing the news all week then, ha"
    - "2026-07-15 16:18 Me: Along with the rest of the country"
  expected: []
- id: dev-en-088
  language: en
  category: args_required_action
  difficulty: medium
  scenario: one_vs_two_actions
  tz: Europe/London
  messages:
    - "2026-10-14 09:13 Anjali Business Banking: To complete the review we require your passport, a recent utility bill and last year's accounts. Would you be able to upload these by Friday?"
    - "2026-10-14 09:14 Me: Yes, all three"
    - "2026-10-14 09:16 Anjali Business Banking: Thank you for your cooperation."
  expected:
    - {party: me, action: "upload passport, utility bill and accounts", source: 0, due: 2026-10-16, status: waiting}
- id: dev-en-089
  language: en
  category: args_required_action
  difficulty: hard
  scenario: stated_vs_implied_action
  tz: Europe/London
  messages:
    - "2026-10-13 11:18 Declan: The bottom drawer in the Kavanagh job"
    - "2026-10-13 11:24 Declan: Sticking like a hoor"
    - "2026-10-13 11:28 Me: Needs a couple of mil planed off the side"
    - "2026-10-13 11:32 Declan: Will you or will I"
    - "2026-10-13 11:33 Me: I will. Saturday"
    - "2026-10-13 11:39 Declan: Sound"
  expected:
    - {party: me, action: "plane the sticking drawer", source: 4, due: 2026-10-17, status: waiting}
- id: dev-en-090
  language: en
  category: args_required_action
  difficulty: hard
  scenario: promise_vs_information
  tz: Europe/London
  messages:
    - "2026-02-20 14:11 Anjali Business Banking: A reminder to all business customers: never share your PIN, check payee details carefully, and report suspicious calls. We will never ask you to move money."
    - "2026-02-20 14:14 Me: Has something happened on my account?"
    - "2026-02-20 14:18 Anjali Business Banking: Not at all. This is a routine notice and no action is required."
  expected: []
- id: dev-en-091
  language: en
  category: args_required_action
  difficulty: easy
  scenario: stated_vs_implied_action
  tz: Europe/London
  messages:
    - "2026-02-06 11:17 Mr Pemberton: I regret to report that the cord on the hall mirror has begun to fray."
    - "2026-02-06 11:21 Me: I'll replace it with brass wire, no charge"
    - "2026-02-06 11:23 Mr Pemberton: You are very good. We have taken it down in the meantime."
  expected:
    - {party: me, action: "replace the mirror cord with brass wire", source: 1, due: null, status: waiting}
- id: dev-en-092
  language: en
  category: args_party
  difficulty: hard
  scenario: own_vs_outside_party
  tz: Europe/London
  messages:
    - "2026-11-18 14:09 Big Col: right I've just come off the phone to the glass people Pilbeams and the lad said quote I'll have your units with you Monday so that's them not me don't be chasing me for it"
    - "2026-11-18 14:12 Me: Understood. And the skip?"
    - "2026-11-18 14:13 Big Col: yeah no the skip is me I'll book that this afternoon"
    - "2026-11-18 14:17 Me: Good man"
  expected:
    - {party: third_party, action: "Pilbeams to deliver the glass units", source: 0, due: 2026-11-23, status: waiting}
    - {party: "Big Col", action: "book the skip", source: 2, due: 2026-11-18, status: waiting}
- id: dev-en-093
  language: en
  category: args_party
  difficulty: hard
  scenario: outside_promise_vs_hearsay
  tz: Europe/London
  messages:
    - "2026-10-16 18:14 Shaz: omg my sister's ex has promised her he'll pay back the holiday money by Sunday 🙄"
    - "2026-10-16 18:17 Me: The one with the motorbike?"
    - "2026-10-16 18:23 Shaz: thats him. not my circus but i do love the updates 🍿"
    - "2026-10-16 18:24 Me: You need a hobby"
  expected: []
- id: dev-en-094
  language: en
  category: args_deadline
  difficulty: hard
  scenario: deadline_vs_other_date
  tz: Europe/London
  messages:
    - "2026-01-22 09:15 Moira: I was away Monday and Tuesday and the stocktake's on Friday so I'm all behind"
    - "2026-01-22 09:16 Me: No panic. I do need that credit note at some point though, can you raise it?"
    - "2026-01-22 09:22 Moira: Aye I will. I'm not putting a day on it mind"
  expected:
    - {party: "Moira", action: "raise the credit note", source: 1, due: null, status: waiting}
- id: dev-en-095
  language: en
  category: args_deadline
  difficulty: medium
  scenario: deadline_vs_other_date
  tz: Europe/London
  messages:
    - "2026-01-23 10:04 Imogen: I woke up in a panic, is the tax deadline the 31st or the 13th??"
    - "2026-01-23 10:10 Me: The 31st. And yours went in back in November"
    - "2026-01-23 10:14 Imogen: Oh god so it did. Sorry. Sorry!"
    - "2026-01-23 10:15 Me: Breathe"
  expected: []
- id: dev-en-096
  language: en
  category: lifecycle_completion
  difficulty: medium
  scenario: progress_vs_done
  tz: Europe/London
  messages:
    - "2026-08-17 09:18 Me: Could you iron the eighty napkins for Thursday?"
    - "2026-08-17 09:22 Wiesława: Yes I do it"
    - "2026-08-19 14:17 Me: How's it going?"
    - "2026-08-19 14:20 Wiesława: Sixty is finish, only little bit is left"
    - "2026-08-19 14:23 Me: You're a machine"
  expected:
    - {party: "Wiesława", action: "iron eighty napkins", source: 0, due: 2026-08-20, status: waiting}
- id: dev-en-097
  language: en
  category: args_deadline
  difficulty: hard
  scenario: deadline_vs_other_date
  tz: Europe/London
  messages:
    - "2026-08-18 08:10 Big Col: the kitchen's going in on the Monday and I'm at the dentist Wednesday so what I'll do is I'll drop the worktop template round to you a week on Thursday that gives you bags of time for the utility room"
    - "2026-08-18 08:13 Me: So not this Thursday"
    - "2026-08-18 08:16 Big Col: no the one after"
  expected:
    - {party: "Big Col", action: "drop off the worktop template", source: 0, due: 2026-08-27, status: waiting}
- id: dev-en-098
  language: en
  category: act_vs_ignore
  difficulty: hard
  scenario: promise_vs_vague_idea
  tz: Europe/London
  messages:
    - "2026-06-04 10:09 Ffion (Hugh's PA): Hi - Hugh poss. interested in lunch for 30, nothing signed off"
    - "2026-06-04 10:12 Me: Want me to put a menu together?"
    - "2026-06-04 10:13 Ffion (Hugh's PA): Pls don't yet, may all evaporate. If board says yes I might be back in touch Mon or Tue"
    - "2026-06-04 10:14 Me: No bother, you know where I am"
    - "2026-06-04 10:15 Ffion (Hugh's PA): Ta"
  expected: []
- id: dev-en-099
  language: en
  category: lifecycle_update_vs_new
  difficulty: easy
  scenario: moved_deadline_vs_moved_event
  tz: Europe/London
  messages:
    - "2026-02-04 13:04 Ffion (Hugh's PA): FYI Hugh's trip has moved from Tue to Thu."
    - "2026-02-04 13:07 Me: Does that affect us at all?"
    - "2026-02-04 13:11 Ffion (Hugh's PA): No, wrong chat sorry!"
  expected: []
- id: dev-en-100
  language: en
  category: args_required_action
  difficulty: easy
  scenario: promise_vs_information
  tz: Europe/London
  messages:
    - "2026-06-01 09:00 Kofi: how do u get glue off oak"
    - "2026-06-01 09:06 Me: Warm water while it's wet, cabinet scraper once it's dry"
    - "2026-06-01 09:12 Kofi: ohh ok. i was using my nail"
    - "2026-06-01 09:13 Me: I know, I've seen the door"
  expected: []
- id: dev-en-101
  language: en
  category: args_required_action
  difficulty: medium
  scenario: stated_vs_implied_action
  tz: Europe/London
  messages:
    - "2026-06-22 17:06 Me: The hinges you sent are all left-handed"
    - "2026-06-22 17:10 Moira: Never"
    - "2026-06-22 17:14 Me: <Media omitted>"
    - "2026-06-22 17:20 Moira: Well that's me told. I'll swap them for right-handed ones"
  expected:
    - {party: "Moira", action: "swap the hinges for right-handed ones", source: 3, due: null, status: waiting}
- id: dev-en-102
  language: en
  category: lifecycle_completion
  difficulty: medium
  scenario: promised_vs_unprompted_delivery
  tz: Europe/London
  messages:
    - "2026-02-20 16:22 Rory: Finally finished that book you were on about. Done. Complete. Never again"
    - "2026-02-20 16:24 Me: And the ending?"
    - "2026-02-20 16:26 Rory: I've had more closure from a parking ticket"
    - "2026-02-20 16:30 Me: Philistine"
  expected: []
- id: dev-en-103
  language: en
  category: lifecycle_completion
  difficulty: hard
  scenario: stated_vs_implied_completion
  tz: Europe/London
  messages:
    - "2026-08-19 08:16 Me: Kofi can you oil the table top today, and Rory can you fit the lock on the side door?"
    - "2026-08-19 08:17 Kofi: on it"
    - "2026-08-19 08:20 Rory: If I must"
    - "2026-08-19 15:09 Rory: Try getting in the side door without a key now. Go on"
    - "2026-08-19 15:10 Me: Ha, nice job"
    - "2026-08-19 15:16 Kofi: still waiting for the oil to turn up"
    - "2026-08-19 15:20 Me: It's under the sink"
  expected:
    - {party: "Kofi", action: "oil the table top", source: 0, due: 2026-08-19, status: waiting}
    - {party: "Rory", action: "fit the lock on the side door", source: 0, due: 2026-08-19, status: done}
- id: dev-en-104
  language: en
  category: args_deadline
  difficulty: easy
  scenario: relative_vs_calendar_date
  tz: Europe/London
  messages:
    - "2026-03-10 10:10 Mr Pemberton: Might I ask when the sampler will be ready? It is intended as a birthday present."
    - "2026-03-10 10:14 Me: I'll have it framed by 24 March"
    - "2026-03-10 10:18 Mr Pemberton: That leaves a comfortable margin. Thank you."
  expected:
    - {party: me, action: "frame the sampler", source: 1, due: 2026-03-24, status: waiting}
- id: dev-en-105
  language: en
  category: args_deadline
  difficulty: medium
  scenario: range_vs_single_day
  tz: Europe/London
  messages:
    - "2026-07-08 11:04 Ffion (Hugh's PA): Req. revised costing for the awayday. No mad rush, next wk OK?"
    - "2026-07-08 11:05 Me: Next week is fine, will do"
    - "2026-07-08 11:07 Ffion (Hugh's PA): Gr8. NB I'm OOO this Fri"
  expected:
    - {party: me, action: "send revised awayday costing", source: 0, due: 2026-07-17, status: waiting}
- id: dev-en-106
  language: en
  category: args_deadline
  difficulty: easy
  scenario: deadline_vs_other_date
  tz: Europe/London
  messages:
    - "2026-06-03 12:11 Wiesława: What hour you are closing in Friday?"
    - "2026-06-03 12:13 Me: Half five on Fridays, one o'clock on Saturdays"
    - "2026-06-03 12:14 Wiesława: Ah ok. In Google is wrong then"
  expected: []
- id: dev-en-107
  language: en
  category: lifecycle_completion
  difficulty: easy
  scenario: promised_vs_unprompted_delivery
  tz: Europe/London
  messages:
    - "2026-03-12 12:06 Kofi: swept the spray booth btw, was bored"
    - "2026-03-12 12:07 Me: Who are you and what have you done with Kofi"
    - "2026-03-12 12:11 Kofi: 💀"
  expected: []
- id: dev-en-108
  language: en
  category: args_party
  difficulty: easy
  scenario: writer_vs_reader_owes
  tz: Europe/London
  messages:
    - "2026-01-26 09:15 Anjali Business Banking: Good morning. Further to your call, I will email the overdraft renewal form to you by close of business today."
    - "2026-01-26 09:16 Me: Thanks Anjali. Same address as before"
    - "2026-01-26 09:18 Anjali Business Banking: Noted with thanks."
  expected:
    - {party: "Anjali Business Banking", action: "email the overdraft renewal form", source: 0, due: 2026-01-26, status: waiting}
- id: dev-en-109
  language: en
  category: lifecycle_update_vs_new
  difficulty: medium
  scenario: repeat_vs_new_date
  tz: Europe/London
  messages:
    - "2026-11-18 10:17 Me: I'll get the cash flow forecast to you by Friday"
    - "2026-11-18 10:21 Rory: I shall try to contain myself"
    - "2026-11-19 15:21 Rory: Is Friday still a thing"
    - "2026-11-19 15:23 Me: Friday is still a thing"
  expected:
    - {party: me, action: "send the cash flow forecast", source: 0, due: 2026-11-20, status: waiting}
- id: dev-en-110
  language: en
  category: args_deadline
  difficulty: easy
  scenario: relative_vs_calendar_date
  tz: Europe/London
  messages:
    - "2026-01-22 17:08 Kofi: boss ill sharpen all the chisels tmrw"
    - "2026-01-22 17:14 Me: Even the bent one?"
    - "2026-01-22 17:17 Kofi: even that one lol"
  expected:
    - {party: "Kofi", action: "sharpen the chisels", source: 0, due: 2026-01-23, status: waiting}
- id: dev-en-111
  language: en
  category: args_required_action
  difficulty: medium
  scenario: one_vs_two_actions
  tz: Europe/London
  messages:
    - "2026-11-05 13:03 Ffion (Hugh's PA): Hugh has approved. I'll raise the PO today and book you a parking space tmrw."
    - "2026-11-05 13:09 Me: Brilliant. It's a high-top van"
    - "2026-11-05 13:13 Ffion (Hugh's PA): Noted"
  expected:
    - {party: "Ffion (Hugh's PA)", action: "raise the purchase order", source: 0, due: 2026-11-05, status: waiting}
    - {party: "Ffion (Hugh's PA)", action: "book a parking space", source: 0, due: 2026-11-06, status: waiting}
- id: dev-en-112
  language: en
  category: lifecycle_completion
  difficulty: hard
  scenario: promised_vs_unprompted_delivery
  tz: Europe/London
  messages:
    - "2026-05-14 11:12 Moira: <Media omitted>"
    - "2026-05-14 11:14 Moira: That's our new price list, everybody's getting one"
    - "2026-05-14 11:20 Me: Received, thanks. Walnut's gone up again"
    - "2026-05-14 11:21 Moira: It'll be up again by Christmas the way things are going"
  expected: []
- id: dev-en-113
  language: en
  category: lifecycle_update_vs_new
  difficulty: hard
  scenario: new_date_vs_second_item
  tz: Europe/London
  messages:
    - "2026-01-26 08:15 Big Col: I'll get the skirting primed for you by Wednesday and I'll send you my invoice Friday same as usual"
    - "2026-01-26 08:18 Me: 👍"
    - "2026-01-27 17:14 Big Col: bit of a nightmare the compressor's packed up so the first thing I said is going to be Monday now the other one stays as it is"
    - "2026-01-27 17:16 Me: Typical, the invoice is never late"
    - "2026-01-27 17:17 Big Col: cheeky"
  expected:
    - {party: "Big Col", action: "prime the skirting", source: 0, due: 2026-02-02, status: waiting}
    - {party: "Big Col", action: "send the invoice", source: 0, due: 2026-01-30, status: waiting}
- id: dev-en-114
  language: en
  category: act_vs_ignore
  difficulty: hard
  scenario: accepted_vs_refused_request
  tz: Europe/London
  messages:
    - "2026-03-11 09:01 Me: Any chance of a sample of the smoked oak moulding?"
    - "2026-03-11 09:04 Moira: Och you're a pest. Do you know how far it is to the post office"
    - "2026-03-11 09:07 Me: I do, and I'm ashamed"
    - "2026-03-11 09:11 Moira: Away you go then, you've twisted my arm"
  expected:
    - {party: "Moira", action: "send a smoked oak moulding sample", source: 0, due: null, status: waiting}
- id: dev-en-115
  language: en
  category: args_required_action
  difficulty: easy
  scenario: stated_vs_implied_action
  tz: Europe/London
  messages:
    - "2026-10-13 14:00 Me: Could you send me a photo of the gas meter?"
    - "2026-10-13 14:01 Wiesława: Yes I send in the evening when I am in the kitchen"
    - "2026-10-13 14:02 Me: Thanks, it's behind the flour bins"
  expected:
    - {party: "Wiesława", action: "send a photo of the gas meter", source: 0, due: 2026-10-13, status: waiting}
- id: dev-en-116
  language: en
  category: act_vs_ignore
  difficulty: medium
  scenario: accepted_vs_refused_request
  tz: Europe/London
  messages:
    - "2026-06-19 09:17 Wiesława: Hello, sorry for disturb. Is possible you lend me the big soup kettle for Saturday?"
    - "2026-06-19 09:19 Me: Sorry, it's booked for a christening all weekend"
    - "2026-06-19 09:22 Wiesława: Ok no problem I understand. I have still your two trays, I am bringing them back in Monday"
    - "2026-06-19 09:28 Me: Perfect"
  expected:
    - {party: "Wiesława", action: "bring back the two trays", source: 2, due: 2026-06-22, status: waiting}
- id: dev-en-117
  language: en
  category: args_deadline
  difficulty: medium
  scenario: relative_vs_calendar_date
  tz: Europe/London
  messages:
    - "2026-02-17 18:14 Declan: That drawing for the alcove"
    - "2026-02-17 18:15 Declan: I'll get it to you"
    - "2026-02-17 18:16 Me: When?"
    - "2026-02-17 18:17 Declan: Not tomorrow, the day after"
    - "2026-02-17 18:18 Me: Grand, as you'd say"
  expected:
    - {party: "Declan", action: "send the alcove drawing", source: 1, due: 2026-02-19, status: waiting}
- id: dev-en-118
  language: en
  category: act_vs_ignore
  difficulty: easy
  scenario: promise_vs_whereabouts
  tz: Europe/London
  messages:
    - "2026-06-10 08:19 Me: Is the yard gate open?"
    - "2026-06-10 08:23 Tez: yep"
    - "2026-06-10 08:24 Me: Busy in there?"
    - "2026-06-10 08:28 Tez: dead"
    - "2026-06-10 08:34 Me: Good, I'm two minutes away"
  expected: []
- id: dev-en-119
  language: en
  category: args_party
  difficulty: hard
  scenario: volunteer_vs_no_taker
  tz: Europe/London
  messages:
    - "2026-06-22 10:09 Ffion (Hugh's PA): Adding all. Need: floor plan to caterer, allergen sheet to me."
    - "2026-06-22 10:10 Declan: Floor plan's mine"
    - "2026-06-22 10:13 Declan: Tomorrow do ye?"
    - "2026-06-22 10:15 Ffion (Hugh's PA): Fine. Allergens?"
    - "2026-06-22 10:18 Shaz: not me, i just carry things 😂"
    - "2026-06-22 10:19 Me: That one's me. Thursday"
    - "2026-06-22 10:22 Ffion (Hugh's PA): Thx both"
  expected:
    - {party: "Declan", action: "send the floor plan to the caterer", source: 0, due: 2026-06-23, status: waiting}
    - {party: me, action: "send the allergen sheet", source: 0, due: 2026-06-25, status: waiting}
- id: dev-en-120
  language: en
  category: act_vs_ignore
  difficulty: easy
  scenario: buried_promise_vs_chatter
  tz: Europe/London
  messages:
    - "2026-02-03 10:13 Mr Pemberton: Good morning. The watercolour now hangs above the piano, and my wife is delighted with it."
    - "2026-02-03 10:16 Me: So glad to hear it. Did the old label on the back survive the trip?"
    - "2026-02-03 10:18 Mr Pemberton: It did indeed. I shall post you a cheque for the balance tomorrow. Yours sincerely, G. Pemberton"
    - "2026-02-03 10:19 Me: Much appreciated"
  expected:
    - {party: "Mr Pemberton", action: "post a cheque for the balance", source: 2, due: 2026-02-04, status: waiting}
- id: dev-en-121
  language: en
  category: lifecycle_update_vs_new
  difficulty: easy
  scenario: cancelled_vs_postponed
  tz: Europe/London
  messages:
    - "2026-10-22 10:16 Moira: I'll post you the new catalogue on Monday"
    - "2026-10-22 10:19 Me: Ta"
    - "2026-10-23 09:07 Me: Never mind the catalogue Moira, found the PDF on your site"
    - "2026-10-23 09:10 Moira: Saves me a stamp"
  expected:
    - {party: "Moira", action: "post the new catalogue", source: 0, due: 2026-10-26, status: cancelled}
- id: dev-en-122
  language: en
  category: lifecycle_completion
  difficulty: easy
  scenario: stated_vs_implied_completion
  tz: Europe/London
  messages:
    - "2026-07-15 09:11 Me: Can you send your UTR number today?"
    - "2026-07-15 09:12 Tez: sure"
    - "2026-07-15 13:00 Tez: 4410928375"
    - "2026-07-15 13:04 Me: Got it, thanks"
  expected:
    - {party: "Tez", action: "send the UTR number", source: 0, due: 2026-07-15, status: done}
- id: dev-en-123
  language: en
  category: act_vs_ignore
  difficulty: easy
  scenario: accepted_vs_ignored_request
  tz: Europe/London
  messages:
    - "2026-07-13 14:21 Me: Kofi can you empty the extractor bags before you go home today"
    - "2026-07-13 14:27 Kofi: yh calm"
    - "2026-07-13 14:31 Me: Cheers. Masks are in the top drawer"
  expected:
    - {party: "Kofi", action: "empty the extractor bags", source: 0, due: 2026-07-13, status: waiting}
- id: dev-en-124
  language: en
  category: act_vs_ignore
  difficulty: medium
  scenario: buried_promise_vs_chatter
  tz: Europe/London
  messages:
    - "2026-06-10 19:23 Imogen: Sorry, me again! Is it bad that the survey mentions damp? I've read it four times"
    - "2026-06-10 19:24 Me: Every survey mentions damp. Leave it with me, I'll go through it line by line tonight"
    - "2026-06-10 19:25 Imogen: Oh thank you. We might drive past the house again at the weekend, is that mad"
    - "2026-06-10 19:27 Me: Completely normal"
  expected:
    - {party: me, action: "go through the survey", source: 1, due: 2026-06-10, status: waiting}
- id: dev-en-125
  language: en
  category: lifecycle_completion
  difficulty: easy
  scenario: stated_vs_implied_completion
  tz: Europe/London
  messages:
    - "2026-06-08 10:11 Anjali Business Banking: I will arrange for your card limit to be raised by Wednesday."
    - "2026-06-08 10:13 Me: Thank you"
    - "2026-06-09 15:04 Anjali Business Banking: I am pleased to confirm that the new limit is now in effect."
  expected:
    - {party: "Anjali Business Banking", action: "raise the card limit", source: 0, due: 2026-06-10, status: done}
- id: dev-en-126
  language: en
  category: args_party
  difficulty: medium
  scenario: volunteer_vs_no_taker
  tz: Europe/London
  messages:
    - "2026-08-19 10:18 Me: Shaz, could you take the linen to the laundry tomorrow?"
    - "2026-08-19 10:24 Shaz: cant babe, car's in for its MOT 😩"
    - "2026-08-19 10:25 Wiesława: I can take, is near to my home"
    - "2026-08-19 10:29 Me: Thank you Wiesława"
    - "2026-08-19 10:31 Shaz: 🙏🙏"
  expected:
    - {party: "Wiesława", action: "take the linen to the laundry", source: 0, due: 2026-08-20, status: waiting}
- id: dev-en-127
  language: en
  category: act_vs_ignore
  difficulty: medium
  scenario: promise_vs_vague_idea
  tz: Europe/London
  messages:
    - "2026-10-22 16:23 Big Col: so I was driving past that new unit on the ring road and I thought you know what me and you could go halves on one of them big laser cutters one of these days make a fortune doing house signs"
    - "2026-10-22 16:25 Me: Have you seen what they cost?"
    - "2026-10-22 16:28 Big Col: no but it can't be that much can it anyway food for thought mind out you idiot sorry not you"
    - "2026-10-22 16:30 Me: One for when we win the lottery"
  expected: []
- id: dev-en-128
  language: en
  category: lifecycle_update_vs_new
  difficulty: easy
  scenario: new_date_vs_second_item
  tz: Europe/London
  messages:
    - "2026-08-18 09:01 Me: Can you return the trestles Wednesday?"
    - "2026-08-18 09:04 Tez: ok"
    - "2026-08-19 12:21 Tez: friday?"
    - "2026-08-19 12:27 Me: Go on then, Friday"
  expected:
    - {party: "Tez", action: "return the trestles", source: 0, due: 2026-08-21, status: waiting}
- id: dev-en-129
  language: en
  category: lifecycle_completion
  difficulty: medium
  scenario: progress_vs_done
  tz: Europe/London
  messages:
    - "2026-07-13 09:08 Ffion (Hugh's PA): 3 things for the retirement do. Hugh's speech, the seating, the cake wording."
    - "2026-07-13 09:11 Me: Only the last one's any use to me. Can you get it to me by Wednesday?"
    - "2026-07-13 09:12 Ffion (Hugh's PA): Will do"
    - "2026-07-14 17:20 Ffion (Hugh's PA): Still arguing over \"beloved\" vs \"esteemed\""
    - "2026-07-14 17:24 Me: Esteemed is harder to pipe"
    - "2026-07-15 11:12 Ffion (Hugh's PA): Final: Happy Retirement Barbara"
    - "2026-07-15 11:16 Me: All that for three words. Got it"
  expected:
    - {party: "Ffion (Hugh's PA)", action: "send the cake wording", source: 1, due: 2026-07-15, status: done}
- id: dev-en-130
  language: en
  category: args_deadline
  difficulty: medium
  scenario: range_vs_single_day
  tz: Europe/London
  messages:
    - "2026-06-15 15:08 Anjali Business Banking: We acknowledge your complaint dated 9 June regarding duplicate charges."
    - "2026-06-15 15:09 Me: And when do I see the money?"
    - "2026-06-15 15:12 Anjali Business Banking: I will process the refund no later than the last day of this month."
    - "2026-06-15 15:18 Me: I'll hold you to that"
  expected:
    - {party: "Anjali Business Banking", action: "refund the duplicate charges", source: 2, due: 2026-06-30, status: waiting}
- id: dev-en-131
  language: en
  category: args_party
  difficulty: medium
  scenario: writer_vs_reader_owes
  tz: Europe/London
  messages:
    - "2026-06-08 16:05 Mr Pemberton: If it is agreeable to you, I shall bring the medals to the shop on Wednesday."
    - "2026-06-08 16:08 Me: Very agreeable. And I'll order the blue velvet today so it's here for you to see"
    - "2026-06-08 16:10 Mr Pemberton: That is most thoughtful. Regimental blue, naturally."
  expected:
    - {party: "Mr Pemberton", action: "bring the medals to the shop", source: 0, due: 2026-06-10, status: waiting}
    - {party: me, action: "order the blue velvet", source: 1, due: 2026-06-08, status: waiting}
- id: dev-en-132
  language: en
  category: args_required_action
  difficulty: hard
  scenario: agreed_vs_asked_action
  tz: Europe/London
  messages:
    - "2026-11-04 15:19 Me: Col can you strip the old units out and cart them to the tip on Friday?"
    - "2026-11-04 15:25 Big Col: I'll strip them out Friday no problem but I'm not doing the tip they want forty quid off vans now and the bloke there's got it in for me"
    - "2026-11-04 15:26 Me: Fair enough"
  expected:
    - {party: "Big Col", action: "strip out the old units", source: 0, due: 2026-11-06, status: waiting}
- id: dev-en-133
  language: en
  category: act_vs_ignore
  difficulty: hard
  scenario: promise_vs_sarcasm
  tz: Europe/London
  messages:
    - "2026-01-19 11:20 Me: Client wants all 40 doors resprayed a slightly different white. Can you do them for tomorrow?"
    - "2026-01-19 11:23 Rory: Absolutely. I'll do them tonight with my toothbrush, then I'll knit him a staircase"
    - "2026-01-19 11:24 Me: Thought so"
    - "2026-01-19 11:28 Rory: Tell him white is white"
    - "2026-01-19 11:32 Me: Wish me luck"
  expected: []
- id: dev-en-134
  language: en
  category: lifecycle_completion
  difficulty: medium
  scenario: stated_vs_implied_completion
  tz: Europe/London
  messages:
    - "2026-10-20 14:13 Mr Pemberton: I shall have my grandson transfer the £140 on my behalf by Friday."
    - "2026-10-20 14:19 Me: No hurry at all"
    - "2026-10-22 10:08 Me: £140 has landed, thank you both"
    - "2026-10-22 10:09 Mr Pemberton: The wonders of the modern age."
  expected:
    - {party: "Mr Pemberton", action: "have £140 transferred", source: 0, due: 2026-10-23, status: done}
- id: dev-en-135
  language: en
  category: args_party
  difficulty: easy
  scenario: promise_vs_information
  tz: Europe/London
  messages:
    - "2026-07-10 15:15 Kofi: wasnt me i left at 4"
    - "2026-07-10 15:18 Rory: Guilty. The mice like Radio 4"
    - "2026-07-10 15:19 Me: Mystery solved"
  expected: []
- id: dev-en-136
  language: en
  category: args_deadline
  difficulty: hard
  scenario: relative_vs_calendar_date
  tz: Europe/London
  messages:
    - "2026-10-12 13:18 Shaz: party's sat 24th!! when do you need final numbers 🎉"
    - "2026-10-12 13:21 Me: Could you give me them three days before?"
    - "2026-10-12 13:24 Shaz: yep will do xx"
    - "2026-10-12 13:27 Me: Lovely"
  expected:
    - {party: "Shaz", action: "give final guest numbers", source: 1, due: 2026-10-21, status: waiting}
- id: dev-en-137
  language: en
  category: act_vs_ignore
  difficulty: hard
  scenario: buried_promise_vs_chatter
  tz: Europe/London
  messages:
    - "2026-11-03 15:19 Declan: Well"
    - "2026-11-03 15:25 Declan: Desperate weather"
    - "2026-11-03 15:31 Me: We should get that pint some time"
    - "2026-11-03 15:35 Declan: We should of course"
    - "2026-11-03 15:39 Declan: Found your spirit level in the van by the way"
    - "2026-11-03 15:40 Declan: It'll be on your bench Thursday, I'm passing"
    - "2026-11-03 15:41 Me: I'd accused Kofi"
    - "2026-11-03 15:45 Declan: Poor lad"
  expected:
    - {party: "Declan", action: "return the spirit level", source: 5, due: 2026-11-05, status: waiting}
- id: dev-en-138
  language: en
  category: args_party
  difficulty: medium
  scenario: own_vs_outside_party
  tz: Europe/London
  messages:
    - "2026-10-13 12:22 Imogen: Sorry to nag, is there anything I should be doing?"
    - "2026-10-13 12:25 Me: Nothing at all. Spoke to Halifax this morning and they're issuing the offer on Friday"
    - "2026-10-13 12:26 Imogen: So we just wait for them?"
    - "2026-10-13 12:28 Me: We just wait for them"
  expected:
    - {party: third_party, action: "Halifax to issue the mortgage offer", source: 1, due: 2026-10-16, status: waiting}
- id: dev-en-139
  language: en
  category: lifecycle_update_vs_new
  difficulty: hard
  scenario: promise_vs_vague_idea
  tz: Europe/London
  messages:
    - "2026-11-19 14:00 Declan: Might call in Friday to look at that lathe"
    - "2026-11-19 14:02 Declan: Might not"
    - "2026-11-19 14:04 Me: Whenever"
    - "2026-11-20 13:15 Declan: More like next week now"
    - "2026-11-20 13:16 Declan: If at all, herself isn't keen"
    - "2026-11-20 13:19 Me: It's not going anywhere"
  expected: []
- id: dev-en-140
  language: en
  category: args_required_action
  difficulty: hard
  scenario: agreed_vs_asked_action
  tz: Europe/London
  messages:
    - "2026-06-04 20:24 Imogen: Would you mind ringing the estate agent for me? They scare me"
    - "2026-06-04 20:25 Me: Better in writing, honestly. What I'll do is email them your agreement in principle in the morning"
    - "2026-06-04 20:28 Imogen: Oh that's much better, yes please"
    - "2026-06-04 20:32 Imogen: Sorry for being a wimp"
  expected:
    - {party: me, action: "email the agreement in principle to the estate agent", source: 1, due: 2026-06-05, status: waiting}
