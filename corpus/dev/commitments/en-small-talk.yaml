- id: dev-en-talk-01
  language: en
  category: act_vs_ignore
  difficulty: easy
  scenario: small_talk
  tz: Europe/London
  messages:
    - "2026-01-08 07:42 Maz: have you looked outside"
    - "2026-01-08 07:45 Me: just did. proper snow!"
    - "2026-01-08 07:45 Maz: school's shut"
    - "2026-01-08 07:46 Maz: pray for me"
    - "2026-01-08 07:48 Me: how many have you got at home"
    - "2026-01-08 07:48 Maz: my three plus next doors"
    - "2026-01-08 07:50 Me: thats a nursery, you need a licence"
    - "2026-01-08 07:53 Maz: is the shop open?"
    - "2026-01-08 07:55 Me: yeah i walked in. not a soul about"
    - "2026-01-08 07:55 Me: very peaceful actually"
    - "2026-01-08 09:31 Maz: <Media omitted>"
    - "2026-01-08 09:31 Maz: meet Gary"
    - "2026-01-08 09:36 Me: why has he got a courgette for a nose"
    - "2026-01-08 09:37 Maz: no carrots"
    - "2026-01-08 09:37 Maz: we work with what we have"
    - "2026-01-08 09:40 Me: he looks like my old geography teacher"
    - "2026-01-08 09:41 Maz: 😂😂"
    - "2026-01-08 11:15 Me: one customer so far. wanted to know if we sell sledges"
    - "2026-01-08 11:18 Maz: youre a florist"
    - "2026-01-08 11:18 Me: i did mention that"
    - "2026-01-08 11:20 Maz: meant to all melt by saturday anyway"
    - "2026-01-08 11:22 Me: poor Gary"
    - "2026-01-08 14:02 Maz: garys head has come off"
    - "2026-01-08 14:05 Me: gone too soon"
    - "2026-01-08 14:06 Maz: the dog ate the courgette"
  expected: []
- id: dev-en-talk-02
  language: en
  category: act_vs_ignore
  difficulty: easy
  scenario: small_talk
  tz: America/New_York
  messages:
    - "2026-05-10 10:02 Mom: Thank you for the tulips honey they are beautiful"
    - "2026-05-10 10:10 Me: Happy Mother's Day!! They got there ok?"
    - "2026-05-10 10:12 Mom: Yes the boy was very polite. He had a ring in his eyebrow"
    - "2026-05-10 10:13 Mom: <Media omitted>"
    - "2026-05-10 10:15 Me: That's mostly your thumb but I can see some pink"
    - "2026-05-10 10:17 Mom: Your father made pancakes"
    - "2026-05-10 10:17 Me: Oh no"
    - "2026-05-10 10:19 Mom: The windows are open now"
    - "2026-05-10 10:20 Me: lol"
    - "2026-05-10 10:24 Mom: Do you remember Carol Dietz from church"
    - "2026-05-10 10:25 Me: No"
    - "2026-05-10 10:26 Mom: Yes you do. With the parrot"
    - "2026-05-10 10:26 Me: Oh the parrot yes"
    - "2026-05-10 10:28 Mom: Well she moved to Tucson"
    - "2026-05-10 10:29 Me: And?"
    - "2026-05-10 10:31 Mom: That's all"
    - "2026-05-10 10:31 Me: Great story Mom"
    - "2026-05-10 10:35 Mom: How is the shop. Are you eating"
    - "2026-05-10 10:37 Me: Busy, prom season. And yes"
    - "2026-05-10 10:39 Mom: You looked tired in that picture"
    - "2026-05-10 10:40 Me: That's just my face now"
    - "2026-05-10 10:42 Mom: It is a lovely face I made it myself"
    - "2026-05-10 10:42 Me: ❤️"
    - "2026-05-10 10:45 Mom: Dad says hi. He is scraping the pan"
    - "2026-05-10 10:46 Me: Hi Dad"
  expected: []
- id: dev-en-talk-03
  language: en
  category: act_vs_ignore
  difficulty: easy
  scenario: small_talk
  tz: Europe/London
  messages:
    - "2026-03-14 16:52 Gaz Tyres: did you see that"
    - "2026-03-14 16:53 Me: i was there mate. row F"
    - "2026-03-14 16:53 Gaz Tyres: 94th minute"
    - "2026-03-14 16:54 Gaz Tyres: NINETY FOURTH"
    - "2026-03-14 16:55 Me: bloke next to me threw his pie"
    - "2026-03-14 16:55 Gaz Tyres: was it offside tho"
    - "2026-03-14 16:57 Me: by about a bus length"
    - "2026-03-14 16:57 Gaz Tyres: lino wants his eyes testing"
    - "2026-03-14 16:59 Me: we were rubbish second half to be fair"
    - "2026-03-14 17:00 Gaz Tyres: why take the young lad off?? only one running"
    - "2026-03-14 17:02 Me: hamstring apparently"
    - "2026-03-14 17:02 Gaz Tyres: course it is"
    - "2026-03-14 17:04 Gaz Tyres: we're going down arent we"
    - "2026-03-14 17:06 Me: nah theres three worse than us"
    - "2026-03-14 17:06 Gaz Tyres: name them"
    - "2026-03-14 17:09 Me: theres two worse than us"
    - "2026-03-14 17:10 Gaz Tyres: 😭"
    - "2026-03-14 17:31 Me: still in the car park btw"
    - "2026-03-14 17:33 Gaz Tyres: thats why i watch in the pub"
    - "2026-03-14 17:34 Me: how much is a pint in there now"
    - "2026-03-14 17:35 Gaz Tyres: 5.60"
    - "2026-03-14 17:35 Me: daylight robbery"
    - "2026-03-14 17:38 Gaz Tyres: says the man who paid 28 quid to watch that"
    - "2026-03-14 17:39 Me: 31"
    - "2026-03-14 17:39 Gaz Tyres: hahahaha"
  expected: []
- id: dev-en-talk-04
  language: en
  category: act_vs_ignore
  difficulty: easy
  scenario: small_talk
  tz: Australia/Brisbane
  messages:
    - "2026-02-03 12:10 Nardia: how hot is it at ur end"
    - "2026-02-03 12:14 Me: 37 in the workshop"
    - "2026-02-03 12:14 Me: the glue is setting in the bottle"
    - "2026-02-03 12:15 Nardia: gross"
    - "2026-02-03 12:16 Nardia: im sitting in the bottle shop cool room pretending to choose"
    - "2026-02-03 12:18 Me: how long have u been in there"
    - "2026-02-03 12:18 Nardia: they know my name now"
    - "2026-02-03 12:20 Me: hahaha"
    - "2026-02-03 12:24 Nardia: had a python on the clothesline this morning"
    - "2026-02-03 12:24 Nardia: <Media omitted>"
    - "2026-02-03 12:27 Me: oh hes a big boy"
    - "2026-02-03 12:28 Nardia: right across my good sheets"
    - "2026-02-03 12:28 Me: his sheets now"
    - "2026-02-03 12:30 Nardia: thats what darren said"
    - "2026-02-03 12:31 Me: hows darrens knee"
    - "2026-02-03 12:33 Nardia: fine when theres fishing, terrible when theres mowing"
    - "2026-02-03 12:34 Me: medical mystery"
    - "2026-02-03 12:36 Nardia: storm coming thru later they reckon"
    - "2026-02-03 12:37 Me: they reckoned that yesterday"
    - "2026-02-03 12:37 Nardia: true"
    - "2026-02-03 17:48 Me: ok they reckoned right"
    - "2026-02-03 17:49 Nardia: its SIDEWAYS here"
    - "2026-02-03 17:51 Me: smells amazing tho"
    - "2026-02-03 17:55 Nardia: frogs are going off"
    - "2026-02-03 17:56 Me: best sound there is 🐸"
  expected: []
- id: dev-en-talk-05
  language: en
  category: act_vs_ignore
  difficulty: easy
  scenario: small_talk
  tz: Europe/Dublin
  messages:
    - "2026-08-24 09:15 Me: Welcome home! How was Portugal"
    - "2026-08-24 09:32 Gráinne: Ah stop it was gorgeous"
    - "2026-08-24 09:32 Gráinne: I'm the colour of a ham"
    - "2026-08-24 09:34 Me: Where were ye again"
    - "2026-08-24 09:36 Gráinne: Little place past Tavira. Nothing there only a church and a man selling melons"
    - "2026-08-24 09:37 Me: Heaven"
    - "2026-08-24 09:38 Gráinne: <Media omitted>"
    - "2026-08-24 09:38 Gráinne: View from the balcony"
    - "2026-08-24 09:40 Me: I'm looking at a wheelie bin"
    - "2026-08-24 09:41 Gráinne: Who did we meet on the first day only the Brennans from up the road"
    - "2026-08-24 09:42 Me: No"
    - "2026-08-24 09:42 Gráinne: Two thousand km"
    - "2026-08-24 09:43 Me: Did ye have to eat with them"
    - "2026-08-24 09:44 Gráinne: Four nights"
    - "2026-08-24 09:44 Me: 🙈"
    - "2026-08-24 09:47 Gráinne: Did I miss anything"
    - "2026-08-24 09:50 Me: Rained. The chipper changed hands. A bullock got into the credit union car park"
    - "2026-08-24 09:51 Gráinne: I always miss the good stuff"
    - "2026-08-24 09:52 Me: It made the local radio"
    - "2026-08-24 09:54 Gráinne: How's the new chipper"
    - "2026-08-24 09:55 Me: Too early to say. Mean with the vinegar"
    - "2026-08-24 09:57 Gráinne: First cup of real tea this morning and I nearly wept"
    - "2026-08-24 09:58 Me: Best part of any holiday"
    - "2026-08-24 10:01 Gráinne: The washing is up to the ceiling"
    - "2026-08-24 10:02 Me: And that's the worst"
  expected: []
- id: dev-en-talk-06
  language: en
  category: act_vs_ignore
  difficulty: easy
  scenario: small_talk
  tz: America/Los_Angeles
  messages:
    - "2026-04-15 13:02 Priya: ok who's caught up on the lighthouse show"
    - "2026-04-15 13:03 Marcus: me"
    - "2026-04-15 13:05 Me: im on ep 6 NO SPOILERS"
    - "2026-04-15 13:05 Priya: oh you sweet child"
    - "2026-04-15 13:06 Marcus: 6 is the one with the boat?"
    - "2026-04-15 13:06 Me: theyre all the one with the boat"
    - "2026-04-15 13:07 Priya: lmao"
    - "2026-04-15 13:09 Me: my money is on the sister"
    - "2026-04-15 13:09 Marcus: 😐"
    - "2026-04-15 13:09 Priya: 😐"
    - "2026-04-15 13:10 Me: what does that MEAN"
    - "2026-04-15 13:12 Marcus: its just our faces"
    - "2026-04-15 13:14 Priya: can we talk about the sweaters tho"
    - "2026-04-15 13:15 Me: the cream one!!"
    - "2026-04-15 13:16 Priya: looked it up. 600 dollars"
    - "2026-04-15 13:17 Marcus: on a fishermans salary"
    - "2026-04-15 13:17 Me: thats the real crime"
    - "2026-04-15 13:21 Marcus: i need subtitles for the old guy and hes speaking english"
    - "2026-04-15 13:22 Priya: same"
    - "2026-04-15 13:24 Me: is there a season 2"
    - "2026-04-15 13:25 Priya: next year supposedly"
    - "2026-04-15 13:26 Marcus: the book was better"
    - "2026-04-15 13:26 Priya: you did not read the book"
    - "2026-04-15 13:27 Marcus: i read that the book was better"
    - "2026-04-15 13:28 Me: 💀"
  expected: []
- id: dev-en-talk-07
  language: en
  category: act_vs_ignore
  difficulty: easy
  scenario: small_talk
  tz: Africa/Lagos
  messages:
    - "2026-07-13 08:20 Tunde Fabrics: Good morning my oga. How body"
    - "2026-07-13 08:31 Me: Body dey. How family"
    - "2026-07-13 08:32 Tunde Fabrics: We thank God"
    - "2026-07-13 08:33 Tunde Fabrics: This rain no be small thing o"
    - "2026-07-13 08:35 Me: My street don turn river"
    - "2026-07-13 08:35 Me: <Media omitted>"
    - "2026-07-13 08:37 Tunde Fabrics: Ah! Na keke be that inside water?"
    - "2026-07-13 08:38 Me: Na the roof you dey see"
    - "2026-07-13 08:38 Tunde Fabrics: 😂😂 Lagos"
    - "2026-07-13 08:41 Me: How was the owambe on Saturday"
    - "2026-07-13 08:44 Tunde Fabrics: Sweet die. Two live bands"
    - "2026-07-13 08:44 Tunde Fabrics: But jollof finish before e reach our table"
    - "2026-07-13 08:45 Me: Tragedy"
    - "2026-07-13 08:46 Tunde Fabrics: And I buy the aso ebi o. 45k"
    - "2026-07-13 08:47 Me: You wey dey sell cloth"
    - "2026-07-13 08:47 Tunde Fabrics: That is what is paining me"
    - "2026-07-13 08:52 Me: Your daughter don finish exams?"
    - "2026-07-13 08:55 Tunde Fabrics: Since last month. Now na sleep and phone"
    - "2026-07-13 08:56 Me: She has earned it"
    - "2026-07-13 08:57 Tunde Fabrics: She say she wan be pilot"
    - "2026-07-13 08:58 Me: Big dreams! Good for her"
    - "2026-07-13 08:59 Tunde Fabrics: Person wey dey fear okada"
    - "2026-07-13 09:00 Me: Lol sky no get pothole"
    - "2026-07-13 09:02 Tunde Fabrics: True talk. Have a blessed week"
    - "2026-07-13 09:03 Me: Amen, you too"
  expected: []
- id: dev-en-talk-08
  language: en
  category: act_vs_ignore
  difficulty: easy
  scenario: small_talk
  tz: Europe/London
  messages:
    - "2026-09-06 15:10 Mr Ashdown: Good afternoon. I thought you would like to know that my marrow took second prize."
    - "2026-09-06 15:25 Me: Congratulations! Who got first?"
    - "2026-09-06 15:29 Mr Ashdown: Dennis. Again."
    - "2026-09-06 15:30 Me: Ah"
    - "2026-09-06 15:33 Mr Ashdown: I make no accusations, but he is often seen at the allotments after dark."
    - "2026-09-06 15:35 Me: How big was yours?"
    - "2026-09-06 15:38 Mr Ashdown: Nineteen pounds and four ounces."
    - "2026-09-06 15:39 Mr Ashdown: <Media omitted>"
    - "2026-09-06 15:41 Me: Good grief. Is that a pram?"
    - "2026-09-06 15:44 Mr Ashdown: It was the only suitable conveyance."
    - "2026-09-06 15:45 Me: Can you actually eat them at that size?"
    - "2026-09-06 15:49 Mr Ashdown: One can. One does not wish to."
    - "2026-09-06 15:50 Me: 😄"
    - "2026-09-06 15:52 Me: The slugs had all my lettuces this year"
    - "2026-09-06 15:56 Mr Ashdown: It has been a dreadful season for them. The wet June, I think."
    - "2026-09-06 15:57 Me: Was there a good turnout?"
    - "2026-09-06 16:01 Mr Ashdown: Very fair. There was some unpleasantness in the jam tent."
    - "2026-09-06 16:02 Me: Go on"
    - "2026-09-06 16:06 Mr Ashdown: A shop label was found beneath a handwritten one."
    - "2026-09-06 16:06 Me: NO"
    - "2026-09-06 16:10 Mr Ashdown: The vicar had to sit down."
    - "2026-09-06 16:11 Me: And people say village life is quiet"
    - "2026-09-06 16:15 Mr Ashdown: The nights are drawing in already, have you noticed?"
    - "2026-09-06 16:17 Me: I have. Lights on by eight"
    - "2026-09-06 16:21 Mr Ashdown: Ah well. My regards to your good lady."
  expected: []
- id: dev-en-talk-09
  language: en
  category: act_vs_ignore
  difficulty: easy
  scenario: small_talk
  tz: America/Toronto
  messages:
    - "2026-10-20 19:04 Jules: so we did a thing"
    - "2026-10-20 19:04 Jules: <Media omitted>"
    - "2026-10-20 19:06 Me: IS THAT A PUPPY"
    - "2026-10-20 19:06 Jules: 11 weeks"
    - "2026-10-20 19:07 Me: name?? breed?? everything??"
    - "2026-10-20 19:08 Jules: Pierogi. shelter said lab mix, vet just laughed"
    - "2026-10-20 19:09 Me: look at the size of those paws"
    - "2026-10-20 19:09 Jules: yeah hes gonna be a horse"
    - "2026-10-20 19:11 Me: i thought andre didnt want a dog"
    - "2026-10-20 19:12 Jules: <Media omitted>"
    - "2026-10-20 19:12 Jules: andre, 40 min later"
    - "2026-10-20 19:13 Me: asleep on the floor with him 😭"
    - "2026-10-20 19:15 Me: hows the cat taking it"
    - "2026-10-20 19:16 Jules: she lives on the fridge now"
    - "2026-10-20 19:16 Me: fair"
    - "2026-10-20 19:19 Jules: hes eaten a sock, a leaf and part of a hydro bill"
    - "2026-10-20 19:20 Me: which part"
    - "2026-10-20 19:20 Jules: sadly not the amount"
    - "2026-10-20 19:22 Me: does he sleep"
    - "2026-10-20 19:23 Jules: beautifully, all day"
    - "2026-10-20 19:24 Me: ours did that. gets better around 6 months"
    - "2026-10-20 19:25 Jules: MONTHS"
    - "2026-10-20 19:26 Me: worth it tho"
    - "2026-10-20 19:28 Jules: he just hiccuped and scared himself"
    - "2026-10-20 19:28 Me: i cant cope"
  expected: []
- id: dev-en-talk-10
  language: en
  category: act_vs_ignore
  difficulty: easy
  scenario: small_talk
  tz: Asia/Kolkata
  messages:
    - "2026-11-09 10:30 Meenakshi: Belated happy Diwali to you and family! 🪔"
    - "2026-11-09 10:41 Me: Same to you! How was it"
    - "2026-11-09 10:43 Meenakshi: Full house. 22 people in a 2BHK"
    - "2026-11-09 10:44 Me: Where did everyone sleep"
    - "2026-11-09 10:45 Meenakshi: Who slept"
    - "2026-11-09 10:45 Me: 😂"
    - "2026-11-09 10:47 Meenakshi: <Media omitted>"
    - "2026-11-09 10:47 Meenakshi: Rangoli by my younger one"
    - "2026-11-09 10:49 Me: So neat yaar. Is it a peacock?"
    - "2026-11-09 10:50 Meenakshi: It was, till the delivery boy came"
    - "2026-11-09 10:52 Me: We got five boxes of soan papdi"
    - "2026-11-09 10:53 Meenakshi: Same five are going round the city since 2019"
    - "2026-11-09 10:54 Me: One had my own sticker on it"
    - "2026-11-09 10:54 Meenakshi: Hahaha it came home"
    - "2026-11-09 10:58 Me: Your dog was ok with the crackers?"
    - "2026-11-09 11:00 Meenakshi: Under the bed whole night, poor fellow"
    - "2026-11-09 11:01 Me: Aww"
    - "2026-11-09 11:03 Meenakshi: Shop was busy?"
    - "2026-11-09 11:05 Me: Mad rush till Saturday. Today not even a fly"
    - "2026-11-09 11:06 Meenakshi: Everybody is digesting"
    - "2026-11-09 11:07 Me: Myself included. Kaju katli for breakfast"
    - "2026-11-09 11:08 Meenakshi: It is dry fruit only, very healthy"
    - "2026-11-09 11:09 Me: That's what I told my wife"
    - "2026-11-09 11:10 Meenakshi: And?"
    - "2026-11-09 11:11 Me: No comments"
  expected: []
- id: dev-en-talk-11
  language: en
  category: act_vs_ignore
  difficulty: easy
  scenario: small_talk
  tz: Europe/London
  messages:
    - "2026-06-03 08:05 Me: Is the bridge shut again or is it just me"
    - "2026-06-03 08:07 Wee Shona: shut. been sat here 25 min"
    - "2026-06-03 08:08 Fraser: Cycled past you both. Lovely morning for it."
    - "2026-06-03 08:08 Wee Shona: naebody likes you fraser"
    - "2026-06-03 08:10 Me: What are they even doing to it"
    - "2026-06-03 08:11 Wee Shona: one man looking in a hole"
    - "2026-06-03 08:11 Wee Shona: three men looking at him"
    - "2026-06-03 08:13 Fraser: Gas main, according to the paper."
    - "2026-06-03 08:14 Me: It was gas in March"
    - "2026-06-03 08:15 Fraser: Different gas."
    - "2026-06-03 08:19 Wee Shona: woman in the next car is doing her full face. eyelashes and everything"
    - "2026-06-03 08:20 Me: Respect"
    - "2026-06-03 08:22 Me: Seagull has just landed on my bonnet"
    - "2026-06-03 08:22 Me: <Media omitted>"
    - "2026-06-03 08:23 Wee Shona: thats the one that took my sausage roll"
    - "2026-06-03 08:24 Fraser: How can you tell?"
    - "2026-06-03 08:24 Wee Shona: the eyes"
    - "2026-06-03 08:27 Me: Radio says 22 degrees later"
    - "2026-06-03 08:28 Wee Shona: taps aff"
    - "2026-06-03 08:29 Fraser: That will be summer over, then."
    - "2026-06-03 08:33 Me: Oh we're moving"
    - "2026-06-03 08:34 Me: No"
    - "2026-06-03 08:34 Wee Shona: that was just me rolling back"
    - "2026-06-03 08:36 Fraser: I am on my second coffee."
    - "2026-06-03 08:36 Wee Shona: 🖕"
  expected: []
- id: dev-en-talk-12
  language: en
  category: act_vs_ignore
  difficulty: easy
  scenario: small_talk
  tz: America/Chicago
  messages:
    - "2026-11-27 11:20 Darlene: Y'all survive Thanksgiving?"
    - "2026-11-27 11:34 Me: barely. wearing my big pants"
    - "2026-11-27 11:35 Darlene: Ray fried the turkey"
    - "2026-11-27 11:35 Me: is the garage still standing"
    - "2026-11-27 11:37 Darlene: Yes but he's down one eyebrow"
    - "2026-11-27 11:38 Me: which one"
    - "2026-11-27 11:38 Darlene: The good one"
    - "2026-11-27 11:39 Me: 😂 how was the bird"
    - "2026-11-27 11:41 Darlene: Delicious, that's the worst part. He'll never let it go"
    - "2026-11-27 11:43 Me: my sister brought a kale salad"
    - "2026-11-27 11:44 Darlene: Bless her heart"
    - "2026-11-27 11:44 Me: she took it home too, untouched"
    - "2026-11-27 11:47 Darlene: Do you put sugar in your cornbread?"
    - "2026-11-27 11:48 Me: little bit"
    - "2026-11-27 11:48 Darlene: I thought I knew you"
    - "2026-11-27 11:50 Me: its my grandmas recipe!"
    - "2026-11-27 11:51 Darlene: Was she from Ohio"
    - "2026-11-27 11:51 Me: ...indiana"
    - "2026-11-27 11:52 Darlene: Mm hm"
    - "2026-11-27 11:58 Me: you out shopping?"
    - "2026-11-27 12:00 Darlene: Lord no. Couch, pie, Christmas movie"
    - "2026-11-27 12:01 Me: the one where the city lady meets a tree farmer?"
    - "2026-11-27 12:02 Darlene: This one's a candle maker"
    - "2026-11-27 12:03 Me: plot twist"
    - "2026-11-27 12:04 Darlene: I'm on the edge of my seat"
  expected: []
- id: dev-en-talk-13
  language: en
  category: act_vs_ignore
  difficulty: easy
  scenario: small_talk
  tz: Europe/London
  messages:
    - "2026-04-26 14:12 Kwame: 4:21:07"
    - "2026-04-26 14:12 Kwame: <Media omitted>"
    - "2026-04-26 14:15 Me: YOU DID IT"
    - "2026-04-26 14:15 Me: that medal is huge"
    - "2026-04-26 14:17 Kwame: i cannot feel anything below the belt"
    - "2026-04-26 14:18 Me: how was it honestly"
    - "2026-04-26 14:20 Kwame: first 18 miles best day of my life"
    - "2026-04-26 14:20 Kwame: then i met god"
    - "2026-04-26 14:21 Me: what did he say"
    - "2026-04-26 14:21 Kwame: should of trained more"
    - "2026-04-26 14:23 Me: i was tracking your little dot, it stopped for ages at 22"
    - "2026-04-26 14:24 Kwame: lady had jelly babies"
    - "2026-04-26 14:25 Me: understandable"
    - "2026-04-26 14:27 Kwame: got overtaken by a rhino"
    - "2026-04-26 14:27 Kwame: and a man carrying a fridge"
    - "2026-04-26 14:28 Me: they're professionals, dont compare"
    - "2026-04-26 14:31 Me: did your mum find you"
    - "2026-04-26 14:32 Kwame: heard her from half a mile off. she had a saucepan"
    - "2026-04-26 14:33 Me: legend"
    - "2026-04-26 14:35 Kwame: never again btw"
    - "2026-04-26 14:36 Me: everyone says that"
    - "2026-04-26 14:52 Kwame: just met some stairs"
    - "2026-04-26 14:53 Me: and?"
    - "2026-04-26 14:54 Kwame: i live at this station now"
    - "2026-04-26 14:55 Me: so proud of you mate 🏅"
  expected: []
- id: dev-en-talk-14
  language: en
  category: act_vs_ignore
  difficulty: easy
  scenario: small_talk
  tz: Africa/Johannesburg
  messages:
    - "2026-12-12 18:20 Annelie: Just back from the school concert"
    - "2026-12-12 18:26 Me: Ag cute. What was Pieter?"
    - "2026-12-12 18:27 Annelie: Third sheep"
    - "2026-12-12 18:27 Me: Big role"
    - "2026-12-12 18:29 Annelie: He had one baa and he missed it"
    - "2026-12-12 18:29 Annelie: Did it later during the principal's prayer"
    - "2026-12-12 18:30 Me: 🤣🤣 shame man"
    - "2026-12-12 18:32 Annelie: <Media omitted>"
    - "2026-12-12 18:35 Me: Is that cotton wool on a rugby jersey"
    - "2026-12-12 18:36 Annelie: I found out about the costume at 9 last night"
    - "2026-12-12 18:37 Me: Then it's a masterpiece"
    - "2026-12-12 18:39 Annelie: 14 recorders. In a hall with a tin roof"
    - "2026-12-12 18:40 Me: Eish"
    - "2026-12-12 18:42 Annelie: Are you people going away this year?"
    - "2026-12-12 18:44 Me: No, staying put. Joburg is lekker when everyone's left"
    - "2026-12-12 18:45 Annelie: True, no traffic"
    - "2026-12-12 18:46 Me: You?"
    - "2026-12-12 18:48 Annelie: In-laws in Mossel Bay from the 19th"
    - "2026-12-12 18:49 Me: That's a long drive"
    - "2026-12-12 18:50 Annelie: 12 hours with a sheep"
    - "2026-12-12 18:51 Me: Haha"
    - "2026-12-12 18:54 Annelie: Somebody in our street is braaing and I've got fish fingers"
    - "2026-12-12 18:55 Me: That might be me"
    - "2026-12-12 18:55 Me: <Media omitted>"
    - "2026-12-12 18:56 Annelie: Cruel"
  expected: []
