# Everyone here is invented. Model-written and model-labelled; held out.
- id: test-en-talk-01
  language: en
  category: act_vs_ignore
  difficulty: easy
  scenario: small_talk
  tz: Europe/London
  messages:
    - "2026-01-18 16:02 Mum: Are you watching the pottery programme"
    - "2026-01-18 16:02 Me: no im doing nothing and its lovely"
    - "2026-01-18 16:02 Mum: The tall one has made a teapot with two spouts"
    - "2026-01-18 16:03 Me: on purpose?"
    - "2026-01-18 16:05 Mum: Hard to say"
    - "2026-01-18 16:07 Me: hows dads back"
    - "2026-01-18 16:09 Mum: Better. He says worse"
    - "2026-01-18 16:10 Me: classic"
    - "2026-01-18 16:11 Mum: He's out there now shouting at a pigeon"
    - "2026-01-18 16:12 Me: same pigeon?"
    - "2026-01-18 16:14 Mum: He thinks so"
    - "2026-01-18 16:14 Mum: Maureen's granddaughter had the baby"
    - "2026-01-18 16:15 Me: aww what did she have"
    - "2026-01-18 16:16 Mum: A boy. 9lb 2"
    - "2026-01-18 16:16 Me: ouch"
    - "2026-01-18 16:18 Mum: They've called him Otter"
    - "2026-01-18 16:19 Me: otto surely"
    - "2026-01-18 16:22 Mum: Let me look at the card"
    - "2026-01-18 16:22 Mum: Otto"
    - "2026-01-18 16:23 Me: 😂😂"
    - "2026-01-18 16:25 Mum: It's her handwriting"
    - "2026-01-18 16:25 Mum: They say it will snow on Thursday"
    - "2026-01-18 16:26 Me: they always say that"
    - "2026-01-18 16:29 Mum: Ooh the teapot's cracked"
    - "2026-01-18 16:30 Me: rip"
  expected: []

- id: test-en-talk-02
  language: en
  category: act_vs_ignore
  difficulty: easy
  scenario: small_talk
  tz: Europe/London
  messages:
    - "2026-02-07 17:01 Baz: did you see that"
    - "2026-02-07 17:01 Me: dont"
    - "2026-02-07 17:02 Baz: 94th minute"
    - "2026-02-07 17:02 Me: i said dont"
    - "2026-02-07 17:03 Baz: keeper was having a picnic"
    - "2026-02-07 17:04 Me: he's been rubbish since october"
    - "2026-02-07 17:05 Baz: we're going down arent we"
    - "2026-02-07 17:05 Me: we'll finish 17th like always"
    - "2026-02-07 17:06 Baz: manager will be gone by easter"
    - "2026-02-07 17:07 Me: who'd even take it"
    - "2026-02-07 17:09 Baz: my nan"
    - "2026-02-07 17:10 Me: she'd sort the back four out"
    - "2026-02-07 17:11 Baz: she would and all"
    - "2026-02-07 17:13 Me: were you there"
    - "2026-02-07 17:14 Baz: yeah row F. pie was cold"
    - "2026-02-07 17:15 Me: how much now"
    - "2026-02-07 17:16 Baz: five eighty"
    - "2026-02-07 17:18 Me: for a PIE"
    - "2026-02-07 17:19 Baz: <Media omitted>"
    - "2026-02-07 17:20 Me: thats a crime scene"
    - "2026-02-07 17:22 Baz: ate it anyway"
    - "2026-02-07 17:25 Me: course you did"
    - "2026-02-07 17:26 Baz: on the train now, its full of their lot singing"
    - "2026-02-07 17:27 Me: head down son"
    - "2026-02-07 17:28 Baz: 😩"
  expected: []

- id: test-en-talk-03
  language: en
  category: act_vs_ignore
  difficulty: easy
  scenario: small_talk
  tz: America/New_York
  messages:
    - "2026-03-14 10:20 Gabby Torres: <Media omitted>"
    - "2026-03-14 10:20 Gabby Torres: meet Waffles"
    - "2026-03-14 10:20 Me: STOP"
    - "2026-03-14 10:21 Me: you got a puppy??"
    - "2026-03-14 10:21 Gabby Torres: shelter had an open house and i am weak"
    - "2026-03-14 10:23 Me: what is he"
    - "2026-03-14 10:25 Gabby Torres: beagle and something long"
    - "2026-03-14 10:25 Me: those ears"
    - "2026-03-14 10:27 Gabby Torres: he steps on them"
    - "2026-03-14 10:28 Me: how old"
    - "2026-03-14 10:29 Gabby Torres: 4 months they think"
    - "2026-03-14 10:31 Me: how's the cat taking it"
    - "2026-03-14 10:32 Gabby Torres: on top of the fridge since yesterday"
    - "2026-03-14 10:35 Me: fair"
    - "2026-03-14 10:36 Gabby Torres: he ate a sock and half a coupon"
    - "2026-03-14 10:39 Me: he's gonna be huge look at the paws"
    - "2026-03-14 10:41 Gabby Torres: dont say that my apartment is 600 sq ft"
    - "2026-03-14 10:42 Me: did he sleep"
    - "2026-03-14 10:45 Gabby Torres: HE did"
    - "2026-03-14 10:46 Me: 😂"
    - "2026-03-14 10:46 Gabby Torres: <Media omitted>"
    - "2026-03-14 10:46 Me: is that your laundry basket"
    - "2026-03-14 10:48 Gabby Torres: its his now"
    - "2026-03-14 10:49 Me: I showed my client and she's crying under the dryer"
    - "2026-03-14 10:49 Gabby Torres: as she should"
  expected: []

- id: test-en-talk-04
  language: en
  category: act_vs_ignore
  difficulty: easy
  scenario: small_talk
  tz: Europe/London
  messages:
    - "2026-04-22 08:35 Graham Next Door Unit: Is your internet off"
    - "2026-04-22 08:36 Me: was for a bit, back now"
    - "2026-04-22 08:37 Graham Next Door Unit: Ah yes so is mine"
    - "2026-04-22 08:38 Me: van from the phone company at the end of the road"
    - "2026-04-22 08:39 Graham Next Door Unit: That explains it"
    - "2026-04-22 08:39 Graham Next Door Unit: Lovely morning"
    - "2026-04-22 08:40 Me: first day without a coat"
    - "2026-04-22 08:41 Graham Next Door Unit: The swifts will be back soon"
    - "2026-04-22 08:42 Me: you and your birds"
    - "2026-04-22 08:44 Graham Next Door Unit: Saw a kingfisher on the canal Sunday"
    - "2026-04-22 08:45 Me: no way, round here?"
    - "2026-04-22 08:46 Graham Next Door Unit: Just past the tyre place"
    - "2026-04-22 08:48 Me: ive lived here 20 years never seen one"
    - "2026-04-22 08:51 Graham Next Door Unit: You walk too fast"
    - "2026-04-22 08:54 Me: true"
    - "2026-04-22 08:57 Graham Next Door Unit: Have you tried the new sandwich shop"
    - "2026-04-22 08:58 Me: yeah bit posh"
    - "2026-04-22 08:58 Graham Next Door Unit: Everything has fennel in"
    - "2026-04-22 08:59 Me: 😂 it really does"
    - "2026-04-22 09:01 Graham Next Door Unit: I miss Brenda's"
    - "2026-04-22 09:03 Me: she's in portugal now isnt she"
    - "2026-04-22 09:05 Graham Next Door Unit: Algarve. Brown as a teapot"
    - "2026-04-22 09:06 Me: good for her"
    - "2026-04-22 09:08 Graham Next Door Unit: Forty years of bacon rolls, she earned it"
    - "2026-04-22 09:11 Me: she did"
  expected: []

- id: test-en-talk-05
  language: en
  category: act_vs_ignore
  difficulty: easy
  scenario: small_talk
  tz: Australia/Melbourne
  messages:
    - "2026-01-27 14:10 Shell: 41 degrees"
    - "2026-01-27 14:11 Me: the salon aircon is hanging on by a thread"
    - "2026-01-27 14:12 Shell: im lying on the bathroom tiles"
    - "2026-01-27 14:15 Me: smart"
    - "2026-01-27 14:16 Shell: kids are in a bin full of water"
    - "2026-01-27 14:17 Me: a clean bin?"
    - "2026-01-27 14:20 Shell: cleanish"
    - "2026-01-27 14:21 Me: change is meant to come through about 6"
    - "2026-01-27 14:21 Shell: they said that yesterday"
    - "2026-01-27 14:23 Me: true"
    - "2026-01-27 14:24 Shell: how was the long weekend"
    - "2026-01-27 14:24 Me: went down to dave's parents"
    - "2026-01-27 14:26 Shell: and"
    - "2026-01-27 14:27 Me: his mum rearranged my esky"
    - "2026-01-27 14:29 Shell: 😂😂 she didnt"
    - "2026-01-27 14:29 Me: by food group"
    - "2026-01-27 14:31 Shell: honestly iconic"
    - "2026-01-27 14:32 Me: beach was gorgeous though"
    - "2026-01-27 14:32 Me: <Media omitted>"
    - "2026-01-27 14:34 Shell: oh thats stunning"
    - "2026-01-27 14:34 Shell: is that dave? hes purple"
    - "2026-01-27 14:35 Me: reckons he doesnt burn"
    - "2026-01-27 14:36 Shell: they never learn"
    - "2026-01-27 14:38 Me: he's been sleeping standing up"
    - "2026-01-27 14:39 Shell: like a horse"
  expected: []

- id: test-en-talk-06
  language: en
  category: act_vs_ignore
  difficulty: easy
  scenario: small_talk
  tz: Europe/Dublin
  messages:
    - "2026-05-16 11:45 Cormac: well hows the head"
    - "2026-05-16 11:46 Me: Don't be talking to me"
    - "2026-05-16 11:49 Cormac: some wedding though"
    - "2026-05-16 11:49 Me: The best man speech went on for a year"
    - "2026-05-16 11:49 Cormac: 47 minutes, sinead timed it"
    - "2026-05-16 11:50 Me: Who was the lad with the accordion"
    - "2026-05-16 11:50 Cormac: nobody knows"
    - "2026-05-16 11:50 Cormac: wasnt even invited id say"
    - "2026-05-16 11:51 Me: He was brilliant"
    - "2026-05-16 11:54 Cormac: you were up on a chair at one stage"
    - "2026-05-16 11:54 Me: I was not"
    - "2026-05-16 11:56 Cormac: <Media omitted>"
    - "2026-05-16 11:58 Me: That could be anyone"
    - "2026-05-16 12:00 Cormac: wearing your face"
    - "2026-05-16 12:02 Me: Beef or salmon did you get"
    - "2026-05-16 12:03 Cormac: beef. like a boot"
    - "2026-05-16 12:04 Me: Salmon was grand"
    - "2026-05-16 12:07 Cormac: bride looked fab"
    - "2026-05-16 12:08 Me: She did in fairness"
    - "2026-05-16 12:09 Cormac: did you make the breakfast"
    - "2026-05-16 12:09 Me: Missed it by four minutes"
    - "2026-05-16 12:10 Cormac: tragic"
    - "2026-05-16 12:10 Me: I'm eating the little biscuits from the room"
    - "2026-05-16 12:11 Cormac: ill never drink again"
    - "2026-05-16 12:14 Me: Until about six"
  expected: []

- id: test-en-talk-07
  language: en
  category: act_vs_ignore
  difficulty: easy
  scenario: small_talk
  tz: Europe/London
  messages:
    - "2026-02-02 09:30 Meera Accountant Pal: We survived January"
    - "2026-02-02 09:33 Me: Did we though"
    - "2026-02-02 09:36 Meera Accountant Pal: Last return went at 11.52pm"
    - "2026-02-02 09:38 Me: 11.20 here, practically relaxed"
    - "2026-02-02 09:40 Meera Accountant Pal: Show off"
    - "2026-02-02 09:40 Me: One client brought his receipts in a pillowcase"
    - "2026-02-02 09:41 Meera Accountant Pal: With the pillow?"
    - "2026-02-02 09:42 Me: Mercifully not"
    - "2026-02-02 09:44 Meera Accountant Pal: Mine tried to claim a parrot as security"
    - "2026-02-02 09:46 Me: Did it work"
    - "2026-02-02 09:47 Meera Accountant Pal: It does shout at the postman"
    - "2026-02-02 09:50 Me: Arguable then"
    - "2026-02-02 09:51 Meera Accountant Pal: I slept 13 hours on Sunday"
    - "2026-02-02 09:51 Me: I sat in the garden and looked at a fence"
    - "2026-02-02 09:54 Meera Accountant Pal: Bliss"
    - "2026-02-02 09:55 Me: Every year I think of retraining as a florist"
    - "2026-02-02 09:55 Meera Accountant Pal: They've got Valentine's, it's the same thing with thorns"
    - "2026-02-02 09:56 Me: Good point"
    - "2026-02-02 09:58 Meera Accountant Pal: Reading anything good?"
    - "2026-02-02 10:01 Me: A murder one set in Orkney"
    - "2026-02-02 10:01 Meera Accountant Pal: Who did it"
    - "2026-02-02 10:03 Me: Only on page 40, but it'll be the vicar"
    - "2026-02-02 10:06 Meera Accountant Pal: It's always the vicar"
    - "2026-02-02 10:07 Me: Or the accountant"
    - "2026-02-02 10:08 Meera Accountant Pal: We haven't the energy"
  expected: []

- id: test-en-talk-08
  language: en
  category: act_vs_ignore
  difficulty: easy
  scenario: small_talk
  tz: America/Toronto
  messages:
    - "2026-12-09 07:48 Dad: 30 cm overnight"
    - "2026-12-09 07:49 Me: we only got about 10 here"
    - "2026-12-09 07:50 Dad: City snow"
    - "2026-12-09 07:50 Me: did the snowblower start"
    - "2026-12-09 07:51 Dad: First pull"
    - "2026-12-09 07:51 Me: wow"
    - "2026-12-09 07:52 Dad: Did the whole street. Even the Hendersons"
    - "2026-12-09 07:53 Me: thought you werent speaking to them"
    - "2026-12-09 07:55 Dad: Didn't speak. Just blew"
    - "2026-12-09 07:56 Me: lol"
    - "2026-12-09 07:56 Dad: How is the shop"
    - "2026-12-09 07:59 Me: busy, everyone wants everything before christmas"
    - "2026-12-09 07:59 Dad: Good problem"
    - "2026-12-09 08:01 Me: hows mom"
    - "2026-12-09 08:04 Dad: Making the fruitcake"
    - "2026-12-09 08:05 Me: oh no"
    - "2026-12-09 08:07 Dad: We still have last year's"
    - "2026-12-09 08:07 Me: its holding the garage door open right"
    - "2026-12-09 08:09 Dad: It's very reliable"
    - "2026-12-09 08:10 Me: maya lost a tooth"
    - "2026-12-09 08:12 Dad: What's the going rate"
    - "2026-12-09 08:14 Me: five bucks"
    - "2026-12-09 08:16 Dad: I got a dime"
    - "2026-12-09 08:18 Me: and walked uphill to spend it"
    - "2026-12-09 08:19 Dad: Both ways"
  expected: []

- id: test-en-talk-09
  language: en
  category: act_vs_ignore
  difficulty: easy
  scenario: small_talk
  tz: Europe/London
  messages:
    - "2026-06-11 21:58 Lottie: have you finished it"
    - "2026-06-11 22:00 Me: just now"
    - "2026-06-11 22:01 Lottie: THE ENDING"
    - "2026-06-11 22:02 Me: i knew it was the sister"
    - "2026-06-11 22:03 Lottie: you did not"
    - "2026-06-11 22:04 Me: i said episode 3!!"
    - "2026-06-11 22:06 Lottie: you said it about everyone"
    - "2026-06-11 22:07 Me: thats called being thorough"
    - "2026-06-11 22:08 Lottie: the bit in the lighthouse"
    - "2026-06-11 22:09 Me: watched it through a cushion"
    - "2026-06-11 22:11 Lottie: why does nobody ever turn a light on"
    - "2026-06-11 22:11 Me: in a LIGHTHOUSE"
    - "2026-06-11 22:12 Lottie: 😂😂😂"
    - "2026-06-11 22:13 Me: when he said ill come back for you i was gone"
    - "2026-06-11 22:14 Lottie: sobbing"
    - "2026-06-11 22:16 Me: is there a series 2"
    - "2026-06-11 22:18 Lottie: next year apparently"
    - "2026-06-11 22:20 Me: we'll have forgotten who everyone is"
    - "2026-06-11 22:21 Lottie: her coats though"
    - "2026-06-11 22:24 Me: the mustard one"
    - "2026-06-11 22:26 Lottie: looked it up. 900 quid"
    - "2026-06-11 22:29 Me: on a detective's wage"
    - "2026-06-11 22:31 Lottie: thats the real mystery"
    - "2026-06-11 22:32 Me: right im falling asleep"
    - "2026-06-11 22:33 Lottie: night babe x"
  expected: []

- id: test-en-talk-10
  language: en
  category: act_vs_ignore
  difficulty: easy
  scenario: small_talk
  tz: Europe/London
  messages:
    - "2026-07-17 12:05 Kev: <Media omitted>"
    - "2026-07-17 12:05 Kev: found this behind a bath panel"
    - "2026-07-17 12:06 Tiny: is that a newspaper"
    - "2026-07-17 12:07 Kev: 1974"
    - "2026-07-17 12:09 Marek: What is price of house in there"
    - "2026-07-17 12:10 Kev: three bed semi 9 grand"
    - "2026-07-17 12:11 Me: i feel sick"
    - "2026-07-17 12:12 Tiny: my van cost more than that"
    - "2026-07-17 12:13 Me: your van cost more than that in clutches"
    - "2026-07-17 12:16 Tiny: leave her alone"
    - "2026-07-17 12:18 Marek: I found once false teeth in wall"
    - "2026-07-17 12:19 Kev: IN the wall?"
    - "2026-07-17 12:19 Marek: Plastered in. Smiling"
    - "2026-07-17 12:20 Me: 😂😂"
    - "2026-07-17 12:23 Tiny: nope"
    - "2026-07-17 12:24 Kev: best i had was a tenner and a dead wasp"
    - "2026-07-17 12:26 Me: anyone else melting"
    - "2026-07-17 12:27 Tiny: im in a loft"
    - "2026-07-17 12:28 Me: oh mate"
    - "2026-07-17 12:29 Tiny: can see through time"
    - "2026-07-17 12:31 Marek: In Poland is 34 today, my mother says she is cold"
    - "2026-07-17 12:34 Kev: mums are the same everywhere"
    - "2026-07-17 12:37 Me: ice cream van just went past and didnt stop"
    - "2026-07-17 12:39 Tiny: heartless"
    - "2026-07-17 12:40 Kev: report him"
  expected: []

- id: test-en-talk-11
  language: en
  category: act_vs_ignore
  difficulty: easy
  scenario: small_talk
  tz: America/New_York
  messages:
    - "2026-10-26 13:15 Joyce Feldman: Happy birthday!! 🎂"
    - "2026-10-26 13:17 Me: Aw thank you Joyce!"
    - "2026-10-26 13:18 Joyce Feldman: 29 again?"
    - "2026-10-26 13:18 Me: For the sixteenth time"
    - "2026-10-26 13:19 Joyce Feldman: Doing anything nice"
    - "2026-10-26 13:19 Me: The staff got me a cake shaped like a molar"
    - "2026-10-26 13:20 Joyce Feldman: Ha! With a cavity?"
    - "2026-10-26 13:23 Me: Chocolate filled"
    - "2026-10-26 13:24 Joyce Feldman: Clever"
    - "2026-10-26 13:25 Me: How was Vermont"
    - "2026-10-26 13:27 Joyce Feldman: The leaves were unreal"
    - "2026-10-26 13:27 Joyce Feldman: <Media omitted>"
    - "2026-10-26 13:27 Me: That looks like a jigsaw puzzle"
    - "2026-10-26 13:28 Joyce Feldman: Stan bought eleven kinds of syrup"
    - "2026-10-26 13:29 Me: As a dentist I didn't hear that"
    - "2026-10-26 13:31 Joyce Feldman: He says they all taste different"
    - "2026-10-26 13:34 Me: Do they"
    - "2026-10-26 13:35 Joyce Feldman: No"
    - "2026-10-26 13:35 Me: How's his new hip"
    - "2026-10-26 13:35 Joyce Feldman: He's faster than me now, it's annoying"
    - "2026-10-26 13:37 Me: Modern medicine"
    - "2026-10-26 13:38 Joyce Feldman: We'll be in Florida most of the winter"
    - "2026-10-26 13:39 Me: Lucky you"
    - "2026-10-26 13:41 Joyce Feldman: Enjoy your day sweetheart"
    - "2026-10-26 13:42 Me: Thanks, hugs to Stan"
  expected: []

- id: test-en-talk-12
  language: en
  category: act_vs_ignore
  difficulty: easy
  scenario: small_talk
  tz: Europe/London
  messages:
    - "2026-04-12 12:40 Andy Running: 1:58:41"
    - "2026-04-12 12:40 Me: UNDER TWO"
    - "2026-04-12 12:43 Andy Running: by the skin of my teeth"
    - "2026-04-12 12:45 Me: mate thats brilliant"
    - "2026-04-12 12:46 Andy Running: got overtaken by a man dressed as a postbox"
    - "2026-04-12 12:48 Me: first class"
    - "2026-04-12 12:49 Andy Running: get out"
    - "2026-04-12 12:51 Me: how are the legs"
    - "2026-04-12 12:51 Andy Running: came downstairs backwards"
    - "2026-04-12 12:52 Me: tomorrow will be worse"
    - "2026-04-12 12:54 Andy Running: thanks, is that your professional opinion"
    - "2026-04-12 12:56 Me: it is"
    - "2026-04-12 12:57 Andy Running: hill at mile 9 was evil"
    - "2026-04-12 12:58 Me: by the garden centre?"
    - "2026-04-12 13:00 Andy Running: thats the one"
    - "2026-04-12 13:01 Me: i walked that last year"
    - "2026-04-12 13:02 Andy Running: a kid gave me a jelly baby and i nearly wept"
    - "2026-04-12 13:03 Me: what colour"
    - "2026-04-12 13:05 Andy Running: green"
    - "2026-04-12 13:07 Me: even so"
    - "2026-04-12 13:09 Andy Running: <Media omitted>"
    - "2026-04-12 13:12 Me: medal's massive"
    - "2026-04-12 13:13 Andy Running: wearing it in the bath"
    - "2026-04-12 13:14 Me: full marathon next then"
    - "2026-04-12 13:15 Andy Running: wash your mouth out"
  expected: []

- id: test-en-talk-13
  language: en
  category: act_vs_ignore
  difficulty: easy
  scenario: small_talk
  tz: Europe/London
  messages:
    - "2026-09-03 15:22 Ines Florist: first day of school how did it go"
    - "2026-09-03 15:25 Me: he walked in without looking back"
    - "2026-09-03 15:25 Ines Florist: oh the betrayal"
    - "2026-09-03 15:25 Me: i cried in the car park"
    - "2026-09-03 15:27 Ines Florist: of course you did"
    - "2026-09-03 15:28 Me: <Media omitted>"
    - "2026-09-03 15:30 Ines Florist: the blazer!! its down to his knees"
    - "2026-09-03 15:31 Me: he'll grow into it by about 2029"
    - "2026-09-03 15:33 Ines Florist: mine's in year 10 and communicates in grunts"
    - "2026-09-03 15:34 Me: when does that start"
    - "2026-09-03 15:36 Ines Florist: 12 and a half, overnight"
    - "2026-09-03 15:36 Me: great"
    - "2026-09-03 15:37 Ines Florist: what did he say about it"
    - "2026-09-03 15:39 Me: he had a potato"
    - "2026-09-03 15:39 Ines Florist: thats it?"
    - "2026-09-03 15:41 Me: thats the full report"
    - "2026-09-03 15:42 Ines Florist: 😂"
    - "2026-09-03 15:42 Me: shop quiet?"
    - "2026-09-03 15:44 Ines Florist: dead. everyone's skint after the holidays"
    - "2026-09-03 15:44 Me: same here"
    - "2026-09-03 15:44 Ines Florist: dahlias are gorgeous at the moment though"
    - "2026-09-03 15:45 Me: saw them in your window, the orange ones"
    - "2026-09-03 15:47 Ines Florist: size of a dinner plate"
    - "2026-09-03 15:48 Me: mine got eaten by slugs"
    - "2026-09-03 15:51 Ines Florist: they have good taste"
  expected: []

- id: test-en-talk-14
  language: en
  category: act_vs_ignore
  difficulty: easy
  scenario: small_talk
  tz: America/New_York
  messages:
    - "2026-08-09 18:30 Ray Cousin: 14 hours on this brisket"
    - "2026-08-09 18:31 Me: pics"
    - "2026-08-09 18:32 Ray Cousin: <Media omitted>"
    - "2026-08-09 18:33 Me: ok thats beautiful"
    - "2026-08-09 18:33 Ray Cousin: got up at 3am"
    - "2026-08-09 18:34 Me: you never got up at 3 for the baby"
    - "2026-08-09 18:34 Ray Cousin: tina said the same thing"
    - "2026-08-09 18:35 Me: what wood"
    - "2026-08-09 18:38 Ray Cousin: post oak little bit of cherry"
    - "2026-08-09 18:39 Me: fancy"
    - "2026-08-09 18:41 Ray Cousin: how was the lake"
    - "2026-08-09 18:42 Me: caught nothing"
    - "2026-08-09 18:45 Ray Cousin: all day?"
    - "2026-08-09 18:45 Me: one boot and a sunburn"
    - "2026-08-09 18:46 Ray Cousin: grandpa would be ashamed"
    - "2026-08-09 18:47 Me: grandpa bought his at the store on the way home"
    - "2026-08-09 18:49 Ray Cousin: WHAT"
    - "2026-08-09 18:51 Me: you didnt know??"
    - "2026-08-09 18:53 Ray Cousin: my whole childhood"
    - "2026-08-09 18:53 Me: one still had the sticker on"
    - "2026-08-09 18:53 Ray Cousin: i need to sit down"
    - "2026-08-09 18:53 Me: sorry man"
    - "2026-08-09 18:53 Ray Cousin: does mom know"
    - "2026-08-09 18:54 Me: everybody knows ray"
    - "2026-08-09 18:55 Ray Cousin: unbelievable"
  expected: []

- id: test-en-talk-15
  language: en
  category: act_vs_ignore
  difficulty: easy
  scenario: small_talk
  tz: Europe/London
  messages:
    - "2026-11-05 19:10 Suki: fireworks have started, dog's in the bath"
    - "2026-11-05 19:11 Bernie: Mine is deaf now, best year he's ever had"
    - "2026-11-05 19:12 Me: bless him"
    - "2026-11-05 19:13 Suki: who's letting them off at the rec"
    - "2026-11-05 19:14 Me: scouts i think"
    - "2026-11-05 19:15 Bernie: They cost a fortune these days"
    - "2026-11-05 19:16 Suki: <Media omitted>"
    - "2026-11-05 19:17 Me: is that a firework or a streetlight"
    - "2026-11-05 19:18 Suki: ...firework"
    - "2026-11-05 19:21 Bernie: Lovely streetlight Suki"
    - "2026-11-05 19:24 Suki: my phone is old ok"
    - "2026-11-05 19:25 Me: anyone else seen the christmas ad with the hedgehog"
    - "2026-11-05 19:27 Bernie: It's far too early"
    - "2026-11-05 19:30 Suki: i cried"
    - "2026-11-05 19:31 Bernie: Well yes so did I"
    - "2026-11-05 19:32 Me: mince pies have been in the shops since september"
    - "2026-11-05 19:35 Suki: ive had eleven"
    - "2026-11-05 19:36 Bernie: Do people still do toffee apples"
    - "2026-11-05 19:38 Me: lost a filling to one in 2009"
    - "2026-11-05 19:39 Suki: parkin is the best bit"
    - "2026-11-05 19:42 Bernie: My mother's could stop a door"
    - "2026-11-05 19:45 Me: its meant to improve with age"
    - "2026-11-05 19:46 Bernie: So am I"
    - "2026-11-05 19:47 Suki: 😂 bernie"
    - "2026-11-05 19:49 Me: that one shook the windows"
  expected: []

- id: test-en-talk-16
  language: en
  category: act_vs_ignore
  difficulty: easy
  scenario: small_talk
  tz: Europe/London
  messages:
    - "2026-06-29 08:12 Dimitri Lender Rep: Stuck outside Reading. Again"
    - "2026-06-29 08:15 Me: Signals?"
    - "2026-06-29 08:16 Dimitri Lender Rep: Swan on the line"
    - "2026-06-29 08:19 Me: That's a new one"
    - "2026-06-29 08:20 Dimitri Lender Rep: Driver sounds delighted about it"
    - "2026-06-29 08:22 Me: How was Crete"
    - "2026-06-29 08:23 Dimitri Lender Rep: Too short. My aunt fed me like a goose"
    - "2026-06-29 08:26 Me: Whereabouts is the family"
    - "2026-06-29 08:26 Dimitri Lender Rep: Little village above Chania"
    - "2026-06-29 08:27 Me: We went there on honeymoon!"
    - "2026-06-29 08:29 Dimitri Lender Rep: No way, when"
    - "2026-06-29 08:30 Me: 2011. Hired a moped and fell off it"
    - "2026-06-29 08:33 Dimitri Lender Rep: Traditional"
    - "2026-06-29 08:34 Me: Still have the scar"
    - "2026-06-29 08:36 Dimitri Lender Rep: You away this year?"
    - "2026-06-29 08:38 Me: Norfolk in August. It'll rain"
    - "2026-06-29 08:39 Dimitri Lender Rep: Good crab though"
    - "2026-06-29 08:40 Me: That's what I keep telling the kids"
    - "2026-06-29 08:43 Dimitri Lender Rep: How old are they now"
    - "2026-06-29 08:44 Me: 12 and 9"
    - "2026-06-29 08:45 Dimitri Lender Rep: Blimey. The little one was in a pram last I saw"
    - "2026-06-29 08:46 Me: She does karate now, we're all frightened"
    - "2026-06-29 08:48 Dimitri Lender Rep: Ha! Oh we're moving"
    - "2026-06-29 08:51 Me: Farewell swan"
    - "2026-06-29 08:54 Dimitri Lender Rep: He's fine, he's on the bank looking smug"
  expected: []
