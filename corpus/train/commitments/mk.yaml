- id: train-mk-001
  language: mk
  category: args_deadline
  difficulty: medium
  scenario: deadline_vs_mentioned_date
  tz: Europe/Skopje
  messages:
    - "2026-11-06 18:50 Ѓорѓи: кога истекува регистрацијата на пасатот"
    - "2026-11-06 19:02 Me: 14 февруари"
    - "2026-11-06 19:07 Ѓорѓи: баш на Св. Трифун, лесно за памтење"
  expected: []
- id: train-mk-002
  language: mk
  category: args_party
  difficulty: easy
  scenario: owner_vs_contact_owes
  tz: Europe/Skopje
  messages:
    - "2026-02-03 11:20 Me: ќе ми ја сликате сообраќајната?"
    - "2026-02-03 11:25 Г-дин Ристов: Да, ќе ви ја сликам."
  expected:
    - {party: "Г-дин Ристов", action: "сликате сообраќајната", source: 0, due: null, status: waiting}
- id: train-mk-003
  language: mk
  category: act_vs_ignore
  difficulty: hard
  scenario: accepted_vs_ignored_request
  tz: Europe/Skopje
  messages:
    - "2026-07-16 15:30 Me: Vesna prati mi go maticniot broj za dogovorot"
    - "2026-07-16 15:33 Vesna: 41 stepen e vo skopje"
    - "2026-07-16 15:34 Vesna: asfaltot se topi, ke umram"
    - "2026-07-16 15:37 Me: i kaj nas klimata crkna"
  expected: []
- id: train-mk-004
  language: mk
  category: lifecycle_completion
  difficulty: easy
  scenario: delivered_vs_unpromised
  tz: Europe/Skopje
  messages:
    - "2026-02-24 09:50 Me: денес ќе ви закажам технички"
    - "2026-02-24 12:30 Me: закажано, петок во 10"
    - "2026-02-24 12:38 Љубе: фала"
  expected:
    - {party: me, action: "закажам технички", source: 0, due: 2026-02-24, status: done}
- id: train-mk-005
  language: mk
  category: args_party
  difficulty: easy
  scenario: owner_vs_contact_owes
  tz: Europe/Skopje
  messages:
    - "2026-08-19 18:10 Никола: ќе ми ги наостриш ножевите од ресторанот?"
    - "2026-08-19 18:27 Me: може"
  expected:
    - {party: me, action: "наостриш ножевите од ресторанот", source: 0, due: null, status: waiting}
- id: train-mk-006
  language: mk
  category: lifecycle_completion
  difficulty: easy
  scenario: delivered_vs_unpromised
  tz: Europe/Skopje
  messages:
    - "2026-09-21 18:15 Доне: ти оставив гајба грозје пред дуќан"
    - "2026-09-21 18:27 Me: е не требаше, фала ти!"
  expected: []
- id: train-mk-007
  language: mk
  category: args_required_action
  difficulty: medium
  scenario: stated_vs_implied_action
  tz: Europe/Skopje
  messages:
    - "2026-11-21 10:20 Olgica: peckata pak cadi, cela soba ni e crna"
    - "2026-11-21 10:21 Me: ke go iscistam odzakot vo ponedelnik, ne e do peckata"
  expected:
    - {party: me, action: "go iscistam odzakot", source: 1, due: 2026-11-23, status: waiting}
- id: train-mk-008
  language: mk
  category: args_deadline
  difficulty: hard
  scenario: anchored_vs_mentioned_date
  tz: Europe/Skopje
  messages:
    - "2026-08-21 16:15 Ljupco: trebase vcera da ti uplatam znam"
    - "2026-08-21 16:16 Ljupco: ponedelnik sum vo Solun, denot potoa ti legnuvaat parite sto posto"
    - "2026-08-21 16:17 Me: te drzam za zbor"
  expected:
    - {party: "Ljupco", action: "ti uplatam parite", source: 1, due: 2026-08-25, status: waiting}
- id: train-mk-009
  language: mk
  category: args_required_action
  difficulty: hard
  scenario: stated_vs_implied_action
  tz: Europe/Skopje
  messages:
    - "2026-05-11 18:05 Toni: kamionot go natovarivme, CMR e potpisan, soferot jade"
    - "2026-05-11 18:05 Toni: ostana uste ona so osiguruvanjeto na tovarot"
    - "2026-05-11 18:06 Me: toa e moe, go sreduvam utre sabajle"
  expected:
    - {party: me, action: "sreduvam osiguruvanjeto na tovarot", source: 2, due: 2026-05-12, status: waiting}
- id: train-mk-010
  language: mk
  category: lifecycle_completion
  difficulty: medium
  scenario: implied_vs_stated_completion
  tz: Europe/Skopje
  messages:
    - "2026-07-07 11:50 Me: kargoto rece utre ke go isporaca paketot kaj vas"
    - "2026-07-08 15:05 Biljana S: stigna, se e celo"
    - "2026-07-08 15:06 Me: 🙌"
  expected:
    - {party: third_party, action: "kargoto go isporaca paketot", source: 0, due: 2026-07-08, status: done}
- id: train-mk-011
  language: mk
  category: args_party
  difficulty: medium
  scenario: owner_vs_contact_owes
  tz: Europe/Skopje
  messages:
    - "2026-06-03 13:45 Filip: jas ke go rezerviram terenot, ti zemi medali za decata"
    - "2026-06-03 13:46 Me: dogovoreno"
  expected:
    - {party: "Filip", action: "rezerviram terenot", source: 0, due: null, status: waiting}
    - {party: me, action: "zemi medali za decata", source: 0, due: null, status: waiting}
- id: train-mk-012
  language: mk
  category: args_required_action
  difficulty: easy
  scenario: promise_vs_advice
  tz: Europe/Skopje
  messages:
    - "2026-11-02 08:45 Stefan: ke ja odjavam rabotnickata od fond denes"
    - "2026-11-02 08:46 Me: ok"
  expected:
    - {party: "Stefan", action: "odjavam rabotnickata od fond", source: 0, due: 2026-11-02, status: waiting}
- id: train-mk-013
  language: mk
  category: args_deadline
  difficulty: medium
  scenario: range_vs_exact_day
  tz: Europe/Skopje
  messages:
    - "2026-02-12 11:10 Vlatko: do koga ke ja cekam zavrsnata"
    - "2026-02-12 11:15 Me: do kraj na mesecov ke ti ja predadam"
    - "2026-02-12 11:23 Vlatko: aj"
  expected:
    - {party: me, action: "predadam zavrsnata", source: 1, due: 2026-02-28, status: waiting}
- id: train-mk-014
  language: mk
  category: args_required_action
  difficulty: hard
  scenario: accepted_vs_refused_request
  tz: Europe/Skopje
  messages:
    - "2026-10-15 14:30 Жаклина: ќе ми ја исчистите гарнитурата и завесите?"
    - "2026-10-15 14:47 Me: завеси не работиме. гарнитурата да, во сабота"
    - "2026-10-15 15:04 Жаклина: добро само неа тогаш"
  expected:
    - {party: me, action: "исчистите гарнитурата", source: 0, due: 2026-10-17, status: waiting}
- id: train-mk-015
  language: mk
  category: lifecycle_update_vs_new
  difficulty: medium
  scenario: new_date_vs_second_item
  tz: Europe/Skopje
  messages:
    - "2026-07-21 10:35 Емилија: ќе ти го пратам преводот на лектура"
    - "2026-07-23 09:40 Me: отприлика кога да го очекувам"
    - "2026-07-23 09:43 Емилија: најдоцна вторник"
  expected:
    - {party: "Емилија", action: "пратам преводот на лектура", source: 0, due: 2026-07-28, status: waiting}
- id: train-mk-016
  language: mk
  category: lifecycle_completion
  difficulty: easy
  scenario: delivered_vs_unpromised
  tz: Europe/Skopje
  messages:
    - "2026-06-04 14:10 Me: prati mi ja ziro smetkata te molam"
    - "2026-06-04 14:22 Marina: eve sega"
    - "2026-06-04 14:23 Marina: <Media omitted>"
    - "2026-06-04 14:24 Me: ja dobiv"
  expected:
    - {party: "Marina", action: "prati ziro smetkata", source: 0, due: 2026-06-04, status: done}
- id: train-mk-017
  language: mk
  category: args_deadline
  difficulty: hard
  scenario: relative_vs_calendar_date
  tz: Europe/Skopje
  messages:
    - "2026-06-17 09:15 Me: skicata ti ja prakjam vecerva, a predmerot ne ovoj tuku sledniot petok"
    - "2026-06-17 09:16 Mitko: moze, i taka kreditot e od juli"
  expected:
    - {party: me, action: "prakjam skicata", source: 0, due: 2026-06-17, status: waiting}
    - {party: me, action: "prakjam predmerot", source: 0, due: 2026-06-26, status: waiting}
- id: train-mk-018
  language: mk
  category: args_deadline
  difficulty: hard
  scenario: promise_vs_hedge
  tz: Europe/Skopje
  messages:
    - "2026-12-14 10:50 Катерина: ќе има ли термин за ласер пред нова година"
    - "2026-12-14 11:02 Me: тешко. можеби ако некој откаже, ама не ветувам ништо, јануари е пореален"
    - "2026-12-14 11:14 Катерина: добро ќе преживеам"
  expected: []
- id: train-mk-019
  language: mk
  category: lifecycle_update_vs_new
  difficulty: hard
  scenario: accepted_vs_refused_request
  tz: Europe/Skopje
  messages:
    - "2026-01-15 16:20 Me: moze li da mi go zavrsis regalot do 25ti"
    - "2026-01-15 16:25 Cane: nema sansi"
    - "2026-01-15 16:30 Me: do 10ti fevruari?"
    - "2026-01-15 16:38 Cane: ne primam nisto novo brat, rakata mi e vo gips"
  expected: []
- id: train-mk-020
  language: mk
  category: act_vs_ignore
  difficulty: hard
  scenario: promise_vs_sarcasm
  tz: Europe/Skopje
  messages:
    - "2026-12-01 10:15 Кире: незгодно ми е да те замарам за потврдата, знам дека си во гужва"
    - "2026-12-01 10:17 Me: ај не се занесувај. сметај дека ја имаш, денес ја вадам"
    - "2026-12-01 10:41 Кире: душа си"
  expected:
    - {party: me, action: "вадам потврдата", source: 1, due: 2026-12-01, status: waiting}
- id: train-mk-021
  language: mk
  category: args_party
  difficulty: medium
  scenario: own_vs_outside_party
  tz: Europe/Skopje
  messages:
    - "2026-11-17 16:00 Орце: уште ли сме без излог"
    - "2026-11-17 16:24 Me: стакларот ми даде збор дека в четврток го монтира"
    - "2026-11-17 16:26 Орце: најлонов нема да издржи повеќе"
  expected:
    - {party: third_party, action: "стакларот монтира излог", source: 1, due: 2026-11-19, status: waiting}
- id: train-mk-022
  language: mk
  category: lifecycle_completion
  difficulty: hard
  scenario: implied_vs_stated_completion
  tz: Europe/Skopje
  messages:
    - "2026-11-10 17:00 Me: ke razgovaram so gazdata za da vi ja namali kirijata"
    - "2026-11-10 17:17 Teodora: ve molam"
    - "2026-11-13 11:25 Me: dva caja i edna rakija podocna: 20 evra pomalku, poveke ne dava"
    - "2026-11-13 11:37 Teodora: i toa e nesto, fala!"
  expected:
    - {party: me, action: "razgovaram so gazdata za kirijata", source: 0, due: null, status: done}
- id: train-mk-023
  language: mk
  category: act_vs_ignore
  difficulty: hard
  scenario: volunteer_vs_asked_member
  tz: Europe/Skopje
  messages:
    - "2026-03-20 16:40 Me: koj saka da go iscisti friziderot vo ponedelnik"
    - "2026-03-20 16:48 Ivana: ne fala"
    - "2026-03-20 16:50 Bojan: ima nesto vnatre sto mrda"
    - "2026-03-20 16:55 Ivana: ke go krstime i ke go prijavime vo PIOM"
    - "2026-03-20 17:00 Me: Bojan ti si"
    - "2026-03-20 17:03 Bojan: uf dobro ke go iscistam"
  expected:
    - {party: "Bojan", action: "go iscisti friziderot", source: 0, due: 2026-03-23, status: waiting}
- id: train-mk-024
  language: mk
  category: lifecycle_update_vs_new
  difficulty: easy
  scenario: cancelled_vs_postponed
  tz: Europe/Skopje
  messages:
    - "2026-05-19 13:00 Me: ke ti napravam buket za cetvrtok"
    - "2026-05-20 21:10 Andrej: otkazi go buketot, raskinavme"
    - "2026-05-20 21:22 Me: uf zal mi e"
  expected:
    - {party: me, action: "napravam buket", source: 0, due: 2026-05-21, status: cancelled}
- id: train-mk-025
  language: mk
  category: args_party
  difficulty: hard
  scenario: outside_promise_vs_hearsay
  tz: Europe/Skopje
  messages:
    - "2026-08-06 20:15 Горан: дедо ми викаше ќе ти го оставам лозјето ако се ожениш"
    - "2026-08-06 20:17 Me: и?"
    - "2026-08-06 20:18 Горан: се оженив, тој го продаде"
    - "2026-08-06 20:19 Me: без тестамент ништо не ти можам 😄"
  expected: []
- id: train-mk-026
  language: mk
  category: args_required_action
  difficulty: hard
  scenario: promise_vs_vague_idea
  tz: Europe/Skopje
  messages:
    - "2026-07-10 09:55 Me: bi bilo ubavo nekogas da stavime tenda na terasata"
    - "2026-07-10 09:57 Simona: i lampioni!"
    - "2026-07-10 10:02 Pece: i bazen za kelnerite"
    - "2026-07-10 10:10 Me: koga ke se zbogatime"
  expected: []
- id: train-mk-027
  language: mk
  category: args_deadline
  difficulty: easy
  scenario: deadline_vs_mentioned_date
  tz: Europe/Skopje
  messages:
    - "2026-04-06 10:30 Sasho: ratata kje ja platam na 20ti"
    - "2026-04-06 10:47 Me: vo red"
  expected:
    - {party: "Sasho", action: "platam ratata", source: 0, due: 2026-04-20, status: waiting}
- id: train-mk-028
  language: mk
  category: lifecycle_update_vs_new
  difficulty: medium
  scenario: new_date_vs_second_item
  tz: Europe/Skopje
  messages:
    - "2026-03-16 12:20 Me: od EVN vetija priklucok do 20ti"
    - "2026-03-20 14:10 Jordan: nisto?"
    - "2026-03-20 14:12 Me: go pomestija za 2 april, nemale broila"
    - "2026-03-20 14:13 Jordan: 🤬"
  expected:
    - {party: third_party, action: "EVN priklucok", source: 0, due: 2026-04-02, status: waiting}
- id: train-mk-029
  language: mk
  category: args_required_action
  difficulty: easy
  scenario: owner_vs_contact_owes
  tz: Europe/Skopje
  messages:
    - "2026-01-14 10:05 Розе: може да ми ги скратиш пантолоните два прста"
    - "2026-01-14 10:10 Me: може секако"
  expected:
    - {party: me, action: "скратиш пантолоните", source: 0, due: null, status: waiting}
- id: train-mk-030
  language: mk
  category: args_party
  difficulty: medium
  scenario: outside_promise_vs_hearsay
  tz: Europe/Skopje
  messages:
    - "2026-09-25 11:30 Цвета: на вести кажаа државата ќе давала субвенции за инвертери"
    - "2026-09-25 11:31 Me: секоја есен го кажуваат тоа"
    - "2026-09-25 11:39 Цвета: и јас така си реков"
  expected: []
- id: train-mk-031
  language: mk
  category: args_required_action
  difficulty: medium
  scenario: promise_vs_advice
  tz: Europe/Skopje
  messages:
    - "2026-09-30 17:10 Ванчо: како се прска против пламеница"
    - "2026-09-30 17:18 Me: бакарен препарат, рано наутро, па повторуваш на десет дена"
    - "2026-09-30 17:35 Ванчо: значи комшијата ме лажел со млекото"
  expected: []
- id: train-mk-032
  language: mk
  category: args_party
  difficulty: easy
  scenario: outside_promise_vs_hearsay
  tz: Europe/Skopje
  messages:
    - "2026-10-25 17:00 Tetka Mare: Bratucedot ti ke se zeni vo Germanija"
    - "2026-10-25 17:02 Me: ozbilno?? so onaa od Strumica?"
    - "2026-10-25 17:19 Tetka Mare: So druga"
  expected: []
- id: train-mk-033
  language: mk
  category: act_vs_ignore
  difficulty: medium
  scenario: request_vs_information_question
  tz: Europe/Skopje
  messages:
    - "2026-10-17 12:05 Dejan: da ne imas nekoj polovan laptop za do 10 iljadi"
    - "2026-10-17 12:13 Me: momentalno nisto"
    - "2026-10-17 12:18 Dejan: steta, ke se snajdam nekako"
  expected: []
- id: train-mk-034
  language: mk
  category: args_deadline
  difficulty: easy
  scenario: deadline_vs_mentioned_date
  tz: Europe/Skopje
  messages:
    - "2026-07-02 09:00 Тина: до колку работите сабота"
    - "2026-07-02 09:01 Me: до 3, во недела не работиме"
  expected: []
- id: train-mk-035
  language: mk
  category: act_vs_ignore
  difficulty: hard
  scenario: promise_vs_sarcasm
  tz: Europe/Skopje
  messages:
    - "2026-05-18 08:35 Me: Трајче ќе ми ги вратиш парите за цементот?"
    - "2026-05-18 08:43 Трајче: како не, штом ме изберат за премиер"
    - "2026-05-18 08:44 Трајче: со камата и со јагне"
    - "2026-05-18 08:56 Me: многу си смешен"
  expected: []
- id: train-mk-036
  language: mk
  category: act_vs_ignore
  difficulty: medium
  scenario: promise_vs_pleasantry
  tz: Europe/Skopje
  messages:
    - "2026-02-26 19:25 Лидија: малиот цел ден кашла, не сме спиеле"
    - "2026-02-26 19:42 Me: леле, има некој вирус, пола група ми фали"
    - "2026-02-26 19:45 Лидија: да да. членарината ќе ја уплатам инаку, не сум заборавила"
    - "2026-02-26 19:53 Me: само нека оздрави"
  expected:
    - {party: "Лидија", action: "уплатам членарината", source: 2, due: null, status: waiting}
- id: train-mk-037
  language: mk
  category: args_party
  difficulty: hard
  scenario: outside_promise_vs_hearsay
  tz: Europe/Skopje
  messages:
    - "2026-12-11 09:30 Снежана: сметководителката ми рече дека вие ќе ми платите царина"
    - "2026-12-11 09:42 Me: не госпоѓо, ние само превезуваме. такво нешто не сме кажале"
    - "2026-12-11 09:47 Снежана: е па некој ме лаже"
  expected: []
- id: train-mk-038
  language: mk
  category: lifecycle_update_vs_new
  difficulty: hard
  scenario: new_date_vs_second_item
  tz: Europe/Skopje
  messages:
    - "2026-08-12 11:10 Me: Petar ke gi izmeri prozorite utre, taka Pero?"
    - "2026-08-12 11:11 Petar: taka, utre gi meram"
    - "2026-08-12 11:16 Klient Ilievski: utre sme na pogreb vo Kocani"
    - "2026-08-12 11:19 Petar: socuvstvo. togas vo ponedelnik"
    - "2026-08-12 11:21 Klient Ilievski: moze"
  expected:
    - {party: "Petar", action: "izmeri prozorite", source: 0, due: 2026-08-17, status: waiting}
- id: train-mk-039
  language: mk
  category: args_required_action
  difficulty: hard
  scenario: owner_vs_contact_owes
  tz: Europe/Skopje
  messages:
    - "2026-02-17 13:40 Бранко: да тужиме или да чекаме или медијација, што велиш"
    - "2026-02-17 13:43 Me: со тужба би губеле две години. ќе им понудам спогодба, утре"
    - "2026-02-17 13:45 Бранко: ако, а јас ќе ги најдам старите испратници"
  expected:
    - {party: me, action: "понудам спогодба", source: 1, due: 2026-02-18, status: waiting}
    - {party: "Бранко", action: "најдам старите испратници", source: 2, due: null, status: waiting}
- id: train-mk-040
  language: mk
  category: lifecycle_completion
  difficulty: hard
  scenario: partial_vs_full_delivery
  tz: Europe/Skopje
  messages:
    - "2026-02-09 13:00 Me: mi trebaat izvodite za noemvri, dekemvri i januari"
    - "2026-02-09 13:17 Robert: do sreda gi imas"
    - "2026-02-11 16:10 Robert: <Media omitted>"
    - "2026-02-11 16:11 Robert: <Media omitted>"
    - "2026-02-11 16:11 Robert: toa e toa"
    - "2026-02-11 16:28 Me: dekemvri mi go prati dvapati, januari go nema"
  expected:
    - {party: "Robert", action: "izvodite za noemvri, dekemvri i januari", source: 0, due: 2026-02-11, status: waiting}
- id: train-mk-041
  language: mk
  category: act_vs_ignore
  difficulty: medium
  scenario: stated_vs_implied_action
  tz: Europe/Skopje
  messages:
    - "2026-11-11 14:50 Марјан: пак ми стигна опомена од УЈП"
    - "2026-11-11 14:52 Me: ќе им пишам допис, нивна е грешката"
  expected:
    - {party: me, action: "пишам допис до УЈП", source: 1, due: null, status: waiting}
- id: train-mk-042
  language: mk
  category: lifecycle_update_vs_new
  difficulty: medium
  scenario: new_date_vs_unrelated_news
  tz: Europe/Skopje
  messages:
    - "2026-10-09 17:30 Mile: uste li mislis da ja menuvas firmata vo DOO"
    - "2026-10-09 17:33 Me: se premisliv, pa pak se premisliv. zasega nisto"
    - "2026-10-09 17:38 Mile: tipicno"
  expected: []
- id: train-mk-043
  language: mk
  category: args_party
  difficulty: medium
  scenario: volunteer_vs_asked_member
  tz: Europe/Skopje
  messages:
    - "2026-03-09 07:40 Me: треба некој да оди по брашно во мелницата денес"
    - "2026-03-09 07:52 Благоја: мене колата ми е на сервис"
    - "2026-03-09 08:16 Елена: јас ќе одам после смена"
    - "2026-03-09 08:33 Me: фала Ели"
  expected:
    - {party: "Елена", action: "оди по брашно во мелницата", source: 0, due: 2026-03-09, status: waiting}
- id: train-mk-044
  language: mk
  category: args_party
  difficulty: hard
  scenario: owner_vs_contact_owes
  tz: Europe/Skopje
  messages:
    - "2026-10-07 12:20 Arben: majstore ti da gi kupis plockite ili jas, si të duash"
    - "2026-10-07 12:21 Me: ti kupi gi, jas ke zemam lepak"
    - "2026-10-07 12:29 Arben: ok utre gi kupuvam"
  expected:
    - {party: "Arben", action: "kupi plockite", source: 1, due: 2026-10-08, status: waiting}
    - {party: me, action: "zemam lepak", source: 1, due: null, status: waiting}
- id: train-mk-045
  language: mk
  category: lifecycle_completion
  difficulty: hard
  scenario: implied_vs_stated_completion
  tz: Europe/Skopje
  messages:
    - "2026-08-27 09:15 Дарко: јас ќе ја поправам бравата во апартман 3"
    - "2026-08-27 09:27 Мимоза: јас ќе ги испеглам постелнините до утре"
    - "2026-08-28 14:20 Me: гостите од тројка конечно се заклучија, пресреќни се"
    - "2026-08-28 14:21 Мимоза: кај мене пеглата уште работи, планина е"
  expected:
    - {party: "Дарко", action: "поправам бравата во апартман 3", source: 0, due: null, status: done}
    - {party: "Мимоза", action: "испеглам постелнините", source: 1, due: 2026-08-28, status: waiting}
- id: train-mk-046
  language: mk
  category: lifecycle_update_vs_new
  difficulty: hard
  scenario: new_date_vs_second_item
  tz: Europe/Skopje
  messages:
    - "2026-04-27 09:00 Me: Сања кирија до среда ќе можеш?"
    - "2026-04-27 09:12 Сања: да"
    - "2026-04-29 18:40 Сања: плата доцни 😔 може до 5ти?"
    - "2026-04-29 18:57 Me: може. само сметката за струја плати ја утре да не исклучат"
    - "2026-04-29 18:59 Сања: таа ќе ја платам"
  expected:
    - {party: "Сања", action: "плати кирија", source: 0, due: 2026-05-05, status: waiting}
    - {party: "Сања", action: "плати сметката за струја", source: 3, due: 2026-04-30, status: waiting}
- id: train-mk-047
  language: mk
  category: lifecycle_update_vs_new
  difficulty: hard
  scenario: cancelled_vs_postponed
  tz: Europe/Skopje
  messages:
    - "2026-11-03 15:05 Me: до петок ќе ви го средам стариот видео материјал од крштевката"
    - "2026-11-05 12:00 Габриела: сепак не го сакаме видеото, не се мачете. подобро 30 слики на хартија ако може"
    - "2026-11-05 12:24 Me: може, ќе ги извадам во понеделник"
  expected:
    - {party: me, action: "средам видео материјал од крштевката", source: 0, due: 2026-11-06, status: cancelled}
    - {party: me, action: "извадам 30 слики на хартија", source: 1, due: 2026-11-09, status: waiting}
- id: train-mk-048
  language: mk
  category: lifecycle_update_vs_new
  difficulty: easy
  scenario: new_date_vs_second_item
  tz: Europe/Skopje
  messages:
    - "2026-11-25 10:15 Риста: утре ќе ги донесам дрвата"
    - "2026-11-25 16:00 Риста: а во сабота ќе ти донесам и пелети"
    - "2026-11-25 16:08 Me: одлично"
  expected:
    - {party: "Риста", action: "донесам дрвата", source: 0, due: 2026-11-26, status: waiting}
    - {party: "Риста", action: "донесам пелети", source: 1, due: 2026-11-28, status: waiting}
- id: train-mk-049
  language: mk
  category: lifecycle_completion
  difficulty: medium
  scenario: progress_vs_done
  tz: Europe/Skopje
  messages:
    - "2026-03-30 10:25 Me: до четврток ќе ја офарбам оградата"
    - "2026-04-01 17:30 Славица: готова ли е, да го пуштам кучето?"
    - "2026-04-01 17:33 Me: првата рака е ставена, фали уште една"
  expected:
    - {party: me, action: "офарбам оградата", source: 0, due: 2026-04-02, status: waiting}
- id: train-mk-050
  language: mk
  category: args_deadline
  difficulty: hard
  scenario: anchored_vs_mentioned_date
  tz: Europe/Skopje
  messages:
    - "2026-03-12 13:25 Me: свадбата ви е на 28ми нели? три дена порано ќе ви го донесам костумот"
    - "2026-03-12 13:30 Дамјан: да. јас до 20ти сум на брод така да одлично"
  expected:
    - {party: me, action: "донесам костумот", source: 0, due: 2026-03-25, status: waiting}
- id: train-mk-051
  language: mk
  category: lifecycle_update_vs_new
  difficulty: easy
  scenario: new_date_vs_unrelated_news
  tz: Europe/Skopje
  messages:
    - "2026-09-03 11:45 Весна: автобусот за Битола сега тргнува во 7 наместо во 8"
    - "2026-09-03 11:50 Me: добро е да се знае"
  expected: []
- id: train-mk-052
  language: mk
  category: args_party
  difficulty: hard
  scenario: own_vs_outside_party
  tz: Europe/Skopje
  messages:
    - "2026-04-20 10:05 Me: Maja ke go podneses baranjeto vo opstina?"
    - "2026-04-20 10:08 Maja: jas sum na boleduvanje, Darko ima polnomosno"
    - "2026-04-20 10:10 Darko: ok ke go podnesam vo sreda. a arhitektot veti deka utre ke gi prati crtezite"
    - "2026-04-20 10:12 Me: super"
  expected:
    - {party: "Darko", action: "podneses baranjeto vo opstina", source: 0, due: 2026-04-22, status: waiting}
    - {party: third_party, action: "arhitektot gi prati crtezite", source: 2, due: 2026-04-21, status: waiting}
- id: train-mk-053
  language: mk
  category: args_deadline
  difficulty: easy
  scenario: deadline_vs_mentioned_date
  tz: Europe/Skopje
  messages:
    - "2026-01-27 14:00 Me: чевлите ќе ви ги поправам до петок"
    - "2026-01-27 14:05 Јованка: благодарам мајсторе"
  expected:
    - {party: me, action: "поправам чевлите", source: 0, due: 2026-01-30, status: waiting}
- id: train-mk-054
  language: mk
  category: args_deadline
  difficulty: medium
  scenario: range_vs_exact_day
  tz: Europe/Skopje
  messages:
    - "2026-05-26 15:20 Me: ќе може ли медот да го испорачате идната недела?"
    - "2026-05-26 15:37 Пчелар Томе: може, ќе го донесам"
  expected:
    - {party: "Пчелар Томе", action: "испорачате медот", source: 0, due: 2026-06-05, status: waiting}
- id: train-mk-055
  language: mk
  category: args_deadline
  difficulty: easy
  scenario: relative_vs_calendar_date
  tz: Europe/Skopje
  messages:
    - "2026-10-21 17:45 Me: задутре ти ги праќам резултатите од тестот"
    - "2026-10-21 18:09 Матеј: се плашам 🙈"
  expected:
    - {party: me, action: "праќам резултатите од тестот", source: 0, due: 2026-10-23, status: waiting}
- id: train-mk-056
  language: mk
  category: args_required_action
  difficulty: easy
  scenario: promise_vs_advice
  tz: Europe/Skopje
  messages:
    - "2026-04-24 12:10 Me: ke vi go smenam filterot za voda utre"
    - "2026-04-24 12:13 Pavlina: fala mnogu"
  expected:
    - {party: me, action: "smenam filterot za voda", source: 0, due: 2026-04-25, status: waiting}
- id: train-mk-057
  language: mk
  category: lifecycle_completion
  difficulty: medium
  scenario: implied_vs_stated_completion
  tz: Europe/Skopje
  messages:
    - "2026-05-06 08:40 Me: Јане ќе го наполниш плинот за скарата?"
    - "2026-05-06 08:52 Јане: ќе го наполнам"
    - "2026-05-06 13:30 Јане: боцата е полна и приклучена, пали слободно"
  expected:
    - {party: "Јане", action: "наполниш плинот за скарата", source: 0, due: null, status: done}
- id: train-mk-058
  language: mk
  category: act_vs_ignore
  difficulty: easy
  scenario: promise_vs_pleasantry
  tz: Europe/Skopje
  messages:
    - "2026-01-19 11:00 Стојан: за многу години Водици, здравје и бериќет"
    - "2026-01-19 11:02 Me: амин, и на вас дома сите живи и здрави"
  expected: []
- id: train-mk-059
  language: mk
  category: args_required_action
  difficulty: medium
  scenario: one_action_vs_two
  tz: Europe/Skopje
  messages:
    - "2026-06-22 11:25 Me: za viza mi trebaat pasos, dve sliki i izvod od banka"
    - "2026-06-22 11:26 Kristina: ke vi gi donesam vo sreda"
  expected:
    - {party: "Kristina", action: "donesam pasos, dve sliki i izvod od banka", source: 0, due: 2026-06-24, status: waiting}
- id: train-mk-060
  language: mk
  category: act_vs_ignore
  difficulty: easy
  scenario: promise_vs_pleasantry
  tz: Europe/Skopje
  messages:
    - "2026-06-12 17:20 Ана: фризурата ми држи трет ден 😍"
    - "2026-06-12 17:28 Me: ти реков дека ќе ти стои"
  expected: []
- id: train-mk-061
  language: mk
  category: act_vs_ignore
  difficulty: easy
  scenario: accepted_vs_ignored_request
  tz: Europe/Skopje
  messages:
    - "2026-01-19 09:10 Билјана: ќе ми одвоите две кила ајвар од благиот?"
    - "2026-01-19 09:18 Me: ќе ви одвојам, нема гајле"
  expected:
    - {party: me, action: "одвоите две кила ајвар", source: 0, due: null, status: waiting}
- id: train-mk-062
  language: mk
  category: args_deadline
  difficulty: medium
  scenario: relative_vs_calendar_date
  tz: Europe/Skopje
  messages:
    - "2026-09-14 12:35 Irena: za kolku vreme se gotovi vizitkite"
    - "2026-09-14 12:38 Me: za tri dena vi gi pecatam"
    - "2026-09-14 12:39 Irena: odlicno, saemot e duri na 25ti"
  expected:
    - {party: me, action: "pecatam vizitkite", source: 1, due: 2026-09-17, status: waiting}
- id: train-mk-063
  language: mk
  category: lifecycle_update_vs_new
  difficulty: easy
  scenario: new_date_vs_second_item
  tz: Europe/Skopje
  messages:
    - "2026-02-02 09:30 Me: тепихот ќе ви го вратиме во среда"
    - "2026-02-04 08:50 Me: не е исушен, ќе биде во петок, извинете"
    - "2026-02-04 08:51 Драгица: ништо не е"
  expected:
    - {party: me, action: "вратиме тепихот", source: 0, due: 2026-02-06, status: waiting}
- id: train-mk-064
  language: mk
  category: act_vs_ignore
  difficulty: easy
  scenario: promise_vs_pleasantry
  tz: Europe/Skopje
  messages:
    - "2026-04-08 13:15 Goce: sefe utre ti gi nosam gajbite nazad"
    - "2026-04-08 13:16 Me: vazi"
  expected:
    - {party: "Goce", action: "nosam gajbite nazad", source: 0, due: 2026-04-09, status: waiting}
- id: train-mk-065
  language: mk
  category: args_party
  difficulty: easy
  scenario: own_vs_outside_party
  tz: Europe/Skopje
  messages:
    - "2026-05-14 09:50 Me: od katastar rekoa vo ponedelnik ke go izdadat imotniot list"
    - "2026-05-14 09:52 Sonja: aj daj boze"
  expected:
    - {party: third_party, action: "katastar go izdadat imotniot list", source: 0, due: 2026-05-18, status: waiting}
- id: train-mk-066
  language: mk
  category: args_required_action
  difficulty: medium
  scenario: one_action_vs_two
  tz: Europe/Skopje
  messages:
    - "2026-03-05 15:00 Наташа: на сајтот уште стои старата адреса, луѓе ми одат во Карпош"
    - "2026-03-05 15:24 Me: ау. ќе ја сменам, и ќе ти направам нова мапа за инстаграм"
  expected:
    - {party: me, action: "сменам адреса на сајтот", source: 1, due: null, status: waiting}
    - {party: me, action: "направам нова мапа за инстаграм", source: 1, due: null, status: waiting}
- id: train-mk-067
  language: mk
  category: args_required_action
  difficulty: easy
  scenario: request_vs_information_question
  tz: Europe/Skopje
  messages:
    - "2026-08-11 19:35 Игор: смее ли кучето лубеница"
    - "2026-08-11 19:47 Me: смее, без семки и кора"
    - "2026-08-11 19:52 Игор: доцна 😅"
  expected: []
- id: train-mk-068
  language: mk
  category: lifecycle_completion
  difficulty: easy
  scenario: delivered_vs_unpromised
  tz: Europe/Skopje
  messages:
    - "2026-12-16 11:00 Tamara: kaparot go uplakjam utre"
    - "2026-12-17 13:20 Tamara: uplateno ✅"
  expected:
    - {party: "Tamara", action: "uplakjam kaparot", source: 0, due: 2026-12-17, status: done}
- id: train-mk-069
  language: mk
  category: lifecycle_completion
  difficulty: medium
  scenario: delivered_vs_unpromised
  tz: Europe/Skopje
  messages:
    - "2026-10-23 20:00 Александар: дипломирав!!! готово е"
    - "2026-10-23 20:12 Me: браво бе! значи не беа џабе часовите"
    - "2026-10-23 20:20 Александар: интегралите уште ги сонувам"
  expected: []
- id: train-mk-070
  language: mk
  category: act_vs_ignore
  difficulty: medium
  scenario: promise_vs_hedge
  tz: Europe/Skopje
  messages:
    - "2026-09-08 10:40 Me: Zoki ke mozes da mi pozajmis kombe za sabota"
    - "2026-09-08 10:52 Zoki: ke vidime, ne znam uste sto ke pravi tatko mi so nego"
    - "2026-09-08 10:53 Me: ok"
  expected: []
