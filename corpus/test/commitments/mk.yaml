# Everyone here is invented. Model-written and model-labelled, without running the engine.
- id: test-mk-001
  language: mk
  category: act_vs_ignore
  difficulty: easy
  scenario: promise_vs_forecast
  tz: Europe/Skopje
  messages:
    - "2026-02-03 09:14 Me: Добро утро Билјана, има нешто ново за Стојчевски?"
    - "2026-02-03 09:31 Билјана Банка: Добро утро. Помина на одбор"
    - "2026-02-03 09:31 Билјана Банка: Утре ќе ви го пратам амортизациониот план"
    - "2026-02-03 09:32 Me: одлично, фала многу"
  expected:
    - {party: "Билјана Банка", action: "пратам амортизациониот план", source: 2, due: 2026-02-04, status: waiting}

- id: test-mk-002
  language: mk
  category: act_vs_ignore
  difficulty: easy
  scenario: promise_vs_forecast
  tz: Europe/Skopje
  messages:
    - "2026-03-12 18:02 Дарко Ристов: што мислиш за каматите"
    - "2026-03-12 18:03 Me: ќе паднат малку до есен, ама ништо драстично"
    - "2026-03-12 18:04 Дарко Ристов: а становите?"
    - "2026-03-12 18:07 Me: во Аеродром само ќе растат"
    - "2026-03-12 18:08 Дарко Ристов: е убаво ме утеши 😅"
  expected: []

- id: test-mk-003
  language: mk
  category: act_vs_ignore
  difficulty: medium
  scenario: promise_vs_forecast
  tz: Europe/Skopje
  messages:
    - "2026-04-13 07:12 Zoki Fasader: sefe ke vrne cel den"
    - "2026-04-13 07:13 Zoki Fasader: i utre ke bide isto po prognoza"
    - "2026-04-13 07:15 Me: vidov. ovaa fasada ke se susi so denovi"
    - "2026-04-13 07:16 Zoki Fasader: gazdata ke pobudali"
    - "2026-04-13 07:17 Me: ke mu pomine"
  expected: []

- id: test-mk-004
  language: mk
  category: act_vs_ignore
  difficulty: easy
  scenario: accepted_vs_ignored_request
  tz: Europe/Skopje
  messages:
    - "2026-05-06 10:20 Me: Весна, ќе може да ми го пратите изводот за април?"
    - "2026-05-06 10:34 Весна Цвеќара: Може, нема проблем"
    - "2026-05-06 10:36 Me: 🙏"
  expected:
    - {party: "Весна Цвеќара", action: "пратите изводот за април", source: 0, due: null, status: waiting}

- id: test-mk-005
  language: mk
  category: act_vs_ignore
  difficulty: medium
  scenario: accepted_vs_ignored_request
  tz: Europe/Skopje
  messages:
    - "2026-02-20 11:40 Me: Kire prati mi gi merkite od banjata"
    - "2026-02-20 15:22 Kire Plocki: abe go vide sinokja Vardar"
    - "2026-02-20 15:23 Kire Plocki: kakva odbrana be"
    - "2026-02-20 15:26 Me: ne gledav, rabotev do 9"
    - "2026-02-20 15:29 Kire Plocki: mnogu propusti"
  expected: []

- id: test-mk-006
  language: mk
  category: act_vs_ignore
  difficulty: easy
  scenario: promise_vs_hedge
  tz: Europe/Skopje
  messages:
    - "2026-04-18 16:05 Me: ќе ги менуваш ли ламбите во салонот"
    - "2026-04-18 16:08 Сања Нокти: не знам, можеби некогаш ќе земам од новите"
    - "2026-04-18 16:09 Сања Нокти: засега и овие работат"
    - "2026-04-18 16:10 Me: па да, скапи се"
  expected: []

- id: test-mk-007
  language: mk
  category: act_vs_ignore
  difficulty: medium
  scenario: promise_vs_hedge
  tz: Europe/Skopje
  messages:
    - "2026-09-21 13:10 Me: Има ли смисла да се жалиме на решението?"
    - "2026-09-21 13:12 Адвокат Тошев: Мислев дека нема, ама најдов пропуст во доставата."
    - "2026-09-21 13:13 Адвокат Тошев: Решено, ја пишувам жалбата и ќе ја поднесам во четврток."
    - "2026-09-21 13:14 Me: Се согласувам"
  expected:
    - {party: "Адвокат Тошев", action: "жалбата ќе ја поднесам", source: 2, due: 2026-09-24, status: waiting}

- id: test-mk-008
  language: mk
  category: act_vs_ignore
  difficulty: easy
  scenario: promise_vs_pleasantry
  tz: Europe/Skopje
  messages:
    - "2026-06-05 17:44 Lence Petrusevska: frizurata e top, site me prasuvaat kaj sum bila 😍"
    - "2026-06-05 17:45 Me: aww mnogu mi e milo"
    - "2026-06-05 17:46 Lence Petrusevska: ke se slusneme, ke pieme nekoe kafe"
    - "2026-06-05 17:47 Me: obavezno! pozdravi gi doma"
    - "2026-06-05 17:49 Lence Petrusevska: ke gi pozdravam 😘"
  expected: []

- id: test-mk-009
  language: mk
  category: act_vs_ignore
  difficulty: hard
  scenario: promise_vs_pleasantry
  tz: Europe/Skopje
  messages:
    - "2026-10-06 11:25 Чичко Методи: Фала ти синко за бојлерот. Цел живот ќе те спомнувам"
    - "2026-10-06 11:26 Me: ништо чичко Методи, тука сме за што треба"
    - "2026-10-06 11:27 Чичко Методи: Ќе ти се оддолжам некако"
    - "2026-10-06 11:30 Me: не мисли. гарантниот лист останал во комбето, ќе ти го оставам во сандаче в среда"
    - "2026-10-06 11:33 Чичко Методи: Жив и здрав"
  expected:
    - {party: me, action: "гарантниот лист ќе ти го оставам во сандаче", source: 3, due: 2026-10-07, status: waiting}

- id: test-mk-010
  language: mk
  category: act_vs_ignore
  difficulty: easy
  scenario: promise_vs_whereabouts
  tz: Europe/Skopje
  messages:
    - "2026-07-13 08:03 Марија Колешка: во автобус сум, ќе доцнам 10тина мин"
    - "2026-07-13 08:04 Me: ок без гајле"
    - "2026-07-13 08:04 Me: јас од четврток ќе бидам во Охрид да знаеш"
    - "2026-07-13 08:05 Марија Колешка: ууу блазе си ти"
  expected: []

- id: test-mk-011
  language: mk
  category: act_vs_ignore
  difficulty: medium
  scenario: promise_vs_whereabouts
  tz: Europe/Skopje
  messages:
    - "2026-03-25 12:15 Goran Tasevski: vo kancelarija ste?"
    - "2026-03-25 12:16 Me: ne, na teren sum, ke bidam vo Veles do vecer"
    - "2026-03-25 12:16 Me: ponudata za prozorite ke vi ja pratam utre koga ke sednam na kompjuter"
    - "2026-03-25 12:19 Goran Tasevski: vazi ne e itno"
  expected:
    - {party: me, action: "ponudata za prozorite ke vi ja pratam", source: 2, due: 2026-03-26, status: waiting}

- id: test-mk-012
  language: mk
  category: act_vs_ignore
  difficulty: medium
  scenario: accepted_vs_refused_request
  tz: Europe/Skopje
  messages:
    - "2026-01-15 09:50 Трајче Маркет: може ли да ми ја направиш завршната до понеделник"
    - "2026-01-15 09:53 Me: нема шанси Трајче, имам 30 фирми пред тебе"
    - "2026-01-15 09:54 Трајче Маркет: ни со доплата?"
    - "2026-01-15 09:57 Me: ни со доплата, извини"
    - "2026-01-15 09:58 Трајче Маркет: добро де"
  expected: []

- id: test-mk-013
  language: mk
  category: act_vs_ignore
  difficulty: hard
  scenario: accepted_vs_refused_request
  tz: Europe/Skopje
  messages:
    - "2026-05-16 19:02 Me: ke mi ja dades hiltata za ponedelnik"
    - "2026-05-16 19:05 Bojan Elektro: kako ne, ke ti go dadam i kombeto i klucevite od stan"
    - "2026-05-16 19:05 Bojan Elektro: posle ona so ja vrati izgorena 😂"
    - "2026-05-16 19:06 Me: ednas se sluci be"
    - "2026-05-16 19:07 Bojan Elektro: ednas i dosta. kupi si"
  expected: []

- id: test-mk-014
  language: mk
  category: act_vs_ignore
  difficulty: hard
  scenario: accepted_vs_ignored_request
  tz: Europe/Skopje
  messages:
    - "2026-11-10 20:11 Елена Ѓоргиевска: Докторке пратете ми ве молам список што смее да јаде малиот"
    - "2026-11-10 20:40 Елена Ѓоргиевска: А всушност еве го, на грбот од извештајот бил 🙈"
    - "2026-11-10 21:15 Me: Да, таму е сè. Како е температурата?"
    - "2026-11-10 21:18 Елена Ѓоргиевска: 37.1, си игра"
    - "2026-11-10 21:21 Me: Одлично"
  expected: []

- id: test-mk-015
  language: mk
  category: args_party
  difficulty: easy
  scenario: me_vs_contact
  tz: Europe/Skopje
  messages:
    - "2026-02-09 11:00 Никола Јованов: Кој ќе го вади имотниот лист, јас или вие?"
    - "2026-02-09 11:01 Me: Јас ќе го извадам имотниот лист, имам пристап онлајн"
    - "2026-02-09 11:03 Никола Јованов: Супер фала"
  expected:
    - {party: me, action: "извадам имотниот лист", source: 1, due: null, status: waiting}

- id: test-mk-016
  language: mk
  category: args_party
  difficulty: easy
  scenario: me_vs_contact
  tz: Europe/Skopje
  messages:
    - "2026-04-08 13:22 Me: zdravo, imate nov cenovnik?"
    - "2026-04-08 13:24 Ivana Kozmetika: zdravo draga, ke ti go pratam cenovnikot vecerva"
    - "2026-04-08 13:27 Me: ok fala"
  expected:
    - {party: "Ivana Kozmetika", action: "pratam cenovnikot", source: 1, due: 2026-04-08, status: waiting}

- id: test-mk-017
  language: mk
  category: args_party
  difficulty: medium
  scenario: me_vs_contact
  tz: Europe/Skopje
  messages:
    - "2026-05-28 08:40 Стојан Кузманоски: мајсторе кај сме со кујната"
    - "2026-05-28 08:43 Me: јас ќе ја нарачам плочата денес"
    - "2026-05-28 08:45 Стојан Кузманоски: добро а јас ќе ви го уплатам авансот во понеделник, тогаш ми легнува плата"
    - "2026-05-28 08:46 Me: така нека биде"
  expected:
    - {party: me, action: "нарачам плочата", source: 1, due: 2026-05-28, status: waiting}
    - {party: "Стојан Кузманоски", action: "уплатам авансот", source: 2, due: 2026-06-01, status: waiting}

- id: test-mk-018
  language: mk
  category: args_party
  difficulty: hard
  scenario: me_vs_contact
  tz: Europe/Skopje
  messages:
    - "2026-09-27 19:30 Me: mozes ti da gi podignes lekovite na mama utre"
    - "2026-09-27 19:32 Tanja Sestra: utre sum dezurna 24 casa, nikako"
    - "2026-09-27 19:32 Tanja Sestra: aj ti podigni gi te molam, na pat ti e"
    - "2026-09-27 19:33 Me: uf. dobro aj"
    - "2026-09-27 19:36 Tanja Sestra: zlaten si"
  expected:
    - {party: me, action: "podignes lekovite na mama", source: 2, due: 2026-09-28, status: waiting}

- id: test-mk-019
  language: mk
  category: args_party
  difficulty: easy
  scenario: third_party_vs_gossip
  tz: Europe/Skopje
  messages:
    - "2026-03-17 14:05 Ана Митревска: Што чекаме уште?"
    - "2026-03-17 14:07 Me: Само проценката. Проценителот вети дека ќе ја достави до петок"
    - "2026-03-17 14:09 Ана Митревска: Ок, чекаме тогаш"
  expected:
    - {party: third_party, action: "проценката ќе ја достави", source: 1, due: 2026-03-20, status: waiting}

- id: test-mk-020
  language: mk
  category: args_party
  difficulty: easy
  scenario: third_party_vs_gossip
  tz: Europe/Skopje
  messages:
    - "2026-09-04 16:50 Mile Vodovod: slusna deka Pero ke otvara prodavnica vo Kisela Voda"
    - "2026-09-04 16:51 Me: sto zboris"
    - "2026-09-04 16:52 Mile Vodovod: a sin mu ke odel vo Germanija"
    - "2026-09-04 16:54 Me: site ke si otidat be brat"
    - "2026-09-04 16:56 Mile Vodovod: taka e"
  expected: []

- id: test-mk-021
  language: mk
  category: args_party
  difficulty: medium
  scenario: third_party_vs_gossip
  tz: Europe/Skopje
  messages:
    - "2026-10-19 09:05 Me: Драгице што велат од лабораторија за коронката на Спасовски"
    - "2026-10-19 09:08 Сестра Драгица: се слушнав, лабораторијата ќе ја испорача коронката во среда"
    - "2026-10-19 09:08 Сестра Драгица: им се расипала печката па затоа доцнат"
    - "2026-10-19 09:09 Me: добро, само да не е подоцна"
  expected:
    - {party: third_party, action: "испорача коронката", source: 1, due: 2026-10-21, status: waiting}

- id: test-mk-022
  language: mk
  category: args_party
  difficulty: medium
  scenario: third_party_vs_gossip
  tz: Europe/Skopje
  messages:
    - "2026-06-10 20:20 Комшија Љубе: на вести кажаа владата ќе го намалувала ддв-то за занаетчии"
    - "2026-06-10 20:21 Me: секоја година пред избори истото"
    - "2026-06-10 20:22 Комшија Љубе: и ќе граделе нов мост"
    - "2026-06-10 20:25 Me: хаха ај да видиме"
  expected: []

- id: test-mk-023
  language: mk
  category: args_party
  difficulty: medium
  scenario: volunteer_vs_asked
  tz: Europe/Skopje
  messages:
    - "2026-04-21 17:15 Me: Моника ќе можеш утре да ги земеш крпите од перална?"
    - "2026-04-21 17:16 Моника: не можам, на испит сум 😩"
    - "2026-04-21 17:19 Јасна: јас ќе ги земам, до мене е"
    - "2026-04-21 17:20 Me: фала Јасна ❤️"
  expected:
    - {party: "Јасна", action: "земеш крпите од перална", source: 0, due: 2026-04-22, status: waiting}

- id: test-mk-024
  language: mk
  category: args_party
  difficulty: easy
  scenario: volunteer_vs_asked
  tz: Europe/Skopje
  messages:
    - "2026-07-02 07:05 Me: Dejan kupi silikon i pena denes"
    - "2026-07-02 07:06 Dejan: vazi sefe ke kupam"
    - "2026-07-02 07:07 Armend: jas sum vekje na objekt"
    - "2026-07-02 07:09 Me: bravo"
  expected:
    - {party: "Dejan", action: "kupi silikon i pena", source: 0, due: 2026-07-02, status: waiting}

- id: test-mk-025
  language: mk
  category: args_party
  difficulty: hard
  scenario: volunteer_vs_asked
  tz: Europe/Skopje
  messages:
    - "2026-03-02 08:50 Me: некој да го однесе печатачот на сервис?"
    - "2026-03-02 08:51 Соња: јас сум без кола"
    - "2026-03-02 08:54 Игор: мене грбот ме убива, не кревам ништо"
    - "2026-03-02 08:55 Фатиме: не гледајте во мене 😄"
    - "2026-03-02 08:56 Me: е браво тим"
    - "2026-03-02 08:57 Игор: па печати уште, само чкрипи"
  expected: []

- id: test-mk-026
  language: mk
  category: args_party
  difficulty: medium
  scenario: offer_accepted_vs_declined
  tz: Europe/Skopje
  messages:
    - "2026-11-13 12:30 Filip Andonov: ne se snaogjam so ovoj formular za kreditot"
    - "2026-11-13 12:31 Me: sakas jas da go popolnam formularot? do vtornik ke bide"
    - "2026-11-13 12:32 Filip Andonov: aj te molam, ke me spasis"
    - "2026-11-13 12:33 Me: dogovoreno"
  expected:
    - {party: me, action: "popolnam formularot", source: 1, due: 2026-11-17, status: waiting}

- id: test-mk-027
  language: mk
  category: args_party
  difficulty: easy
  scenario: offer_accepted_vs_declined
  tz: Europe/Skopje
  messages:
    - "2026-08-11 10:10 Гоце Бои: Да ви донесам мостри од новите бои?"
    - "2026-08-11 10:12 Me: Не треба, фала, клиентот веќе избра"
    - "2026-08-11 10:14 Гоце Бои: Во ред, поздрав"
  expected: []

- id: test-mk-028
  language: mk
  category: args_party
  difficulty: hard
  scenario: me_vs_contact
  tz: Europe/Skopje
  messages:
    - "2026-12-02 11:35 Me: Да го пратам јас нацртот до банка?"
    - "2026-12-02 11:37 Нотар Канцеларија Вера: Не не, вие ништо не праќајте. Ќе им го пратам јас нацртот утре, од наш мејл мора да оди"
    - "2026-12-02 11:38 Me: Уште подобро"
    - "2026-12-02 11:41 Нотар Канцеларија Вера: 🙂"
  expected:
    - {party: "Нотар Канцеларија Вера", action: "пратам нацртот", source: 1, due: 2026-12-03, status: waiting}

- id: test-mk-029
  language: mk
  category: args_deadline
  difficulty: easy
  scenario: clock_time_vs_day
  tz: Europe/Skopje
  messages:
    - "2026-02-10 16:00 Роберт Пекара: кога ќе бидат платите"
    - "2026-02-10 16:01 Me: Пресметката за плати ќе ти ја пратам утре до 11 часот"
    - "2026-02-10 16:02 Роберт Пекара: фала"
  expected:
    - {party: me, action: "Пресметката за плати ќе ти ја пратам", source: 1, due: "2026-02-11 11:00", status: waiting}

- id: test-mk-030
  language: mk
  category: args_deadline
  difficulty: easy
  scenario: clock_time_vs_day
  tz: Europe/Skopje
  messages:
    - "2026-05-11 09:30 Me: gotovo e ogledaloto?"
    - "2026-05-11 09:31 Vlatko Staklo: se sece. ke go donesam ogledaloto vo cetvrtok"
    - "2026-05-11 09:34 Me: moze"
  expected:
    - {party: "Vlatko Staklo", action: "donesam ogledaloto", source: 1, due: 2026-05-14, status: waiting}

- id: test-mk-031
  language: mk
  category: args_deadline
  difficulty: medium
  scenario: clock_time_vs_day
  tz: Europe/Skopje
  messages:
    - "2026-06-18 10:12 Даниела Илиевска: Имам едно прашање за наодот, кога сте слободни"
    - "2026-06-18 10:13 Me: Имам пациенти до 4. Ќе ви се јавам денес во пет и пол"
    - "2026-06-18 10:14 Даниела Илиевска: Ве чекам, благодарам"
  expected:
    - {party: me, action: "Ќе ви се јавам", source: 1, due: "2026-06-18 17:30", status: waiting}

- id: test-mk-032
  language: mk
  category: args_deadline
  difficulty: hard
  scenario: clock_time_vs_day
  tz: Europe/Skopje
  messages:
    - "2026-10-11 21:05 Me: Saso ke mi gi doneses gips tablite zadutre"
    - "2026-10-11 21:06 Sašo Kombe: moze, vo kolku"
    - "2026-10-11 21:08 Me: pola 8 sabajle, pred da dojdat drugite"
    - "2026-10-11 21:09 Sašo Kombe: rano e ama aj, vo pola 8 ti se tamu"
  expected:
    - {party: "Sašo Kombe", action: "doneses gips tablite", source: 0, due: "2026-10-13 07:30", status: waiting}

- id: test-mk-033
  language: mk
  category: args_deadline
  difficulty: easy
  scenario: range_vs_exact_day
  tz: Europe/Skopje
  messages:
    - "2026-09-01 11:20 Me: Лидија како стоиме со скиците за локалот"
    - "2026-09-01 11:21 Архитект Лидија: Ќе ги завршам скиците до 15 септември"
    - "2026-09-01 11:23 Me: Одлично, ни одговара"
  expected:
    - {party: "Архитект Лидија", action: "завршам скиците", source: 1, due: 2026-09-15, status: waiting}

- id: test-mk-034
  language: mk
  category: args_deadline
  difficulty: medium
  scenario: range_vs_exact_day
  tz: Europe/Skopje
  messages:
    - "2026-03-04 14:45 Me: Зоране уште стои неплатена фактурата од јануари"
    - "2026-03-04 14:46 Зоран Велков: знам ми е незгодно"
    - "2026-03-04 14:47 Зоран Велков: ќе ја платам фактурата идната недела сигурно"
    - "2026-03-04 14:48 Me: ок"
  expected:
    - {party: "Зоран Велков", action: "платам фактурата", source: 2, due: 2026-03-13, status: waiting}

- id: test-mk-035
  language: mk
  category: args_deadline
  difficulty: medium
  scenario: range_vs_exact_day
  tz: Europe/Skopje
  messages:
    - "2026-04-09 13:03 Marjan Servis: kompresorot ke vi go popravam do krajot na mesecov, del cekam od Grcija"
    - "2026-04-09 13:06 Me: dobro, imame rezerven dotogas"
    - "2026-04-09 13:07 Marjan Servis: 👍"
  expected:
    - {party: "Marjan Servis", action: "kompresorot ke vi go popravam", source: 0, due: 2026-04-30, status: waiting}

- id: test-mk-036
  language: mk
  category: args_deadline
  difficulty: medium
  scenario: range_vs_exact_day
  tz: Europe/Skopje
  messages:
    - "2026-11-16 09:15 Кристина Наумова: Дали ќе има некоја споредба на понудите?"
    - "2026-11-16 09:16 Me: Да, до крај на неделава ќе ви направам табела со трите банки"
    - "2026-11-16 09:17 Кристина Наумова: Супер, да можеме за викенд да седнеме со сопругот"
  expected:
    - {party: me, action: "направам табела со трите банки", source: 1, due: 2026-11-20, status: waiting}

- id: test-mk-037
  language: mk
  category: args_deadline
  difficulty: easy
  scenario: dated_vs_undated
  tz: Europe/Skopje
  messages:
    - "2026-01-24 11:00 Me: imas nekoj dobar za tapaciranje"
    - "2026-01-24 11:01 Tose Stolar: imam eden od Drachevo, ke ti go pratam brojot"
    - "2026-01-24 11:03 Me: fala brat"
  expected:
    - {party: "Tose Stolar", action: "pratam brojot", source: 1, due: null, status: waiting}

- id: test-mk-038
  language: mk
  category: args_deadline
  difficulty: easy
  scenario: dated_vs_undated
  tz: Europe/Skopje
  messages:
    - "2026-09-25 18:40 Мама: сине чешмата пак капе"
    - "2026-09-25 18:42 Me: ќе ја поправам чешмата во сабота"
    - "2026-09-25 18:43 Мама: добро чедо"
  expected:
    - {party: me, action: "поправам чешмата", source: 1, due: 2026-09-26, status: waiting}

- id: test-mk-039
  language: mk
  category: args_deadline
  difficulty: hard
  scenario: deadline_vs_other_date
  tz: Europe/Skopje
  messages:
    - "2026-04-20 10:05 Благој Транспорт: на 27ми имам инспекција, а од 23ти до 25ти сум на пат"
    - "2026-04-20 10:05 Благој Транспорт: ми требаат патните налози средени до среда, може?"
    - "2026-04-20 10:06 Me: може. ги имам сите од 1 март наваму"
    - "2026-04-20 10:09 Благој Транспорт: цар си"
  expected:
    - {party: me, action: "патните налози средени", source: 1, due: 2026-04-22, status: waiting}

- id: test-mk-040
  language: mk
  category: args_deadline
  difficulty: easy
  scenario: deadline_vs_other_date
  tz: Europe/Skopje
  messages:
    - "2026-06-02 12:18 Emilija Stojkova: do kolku rabotite vo sabota?"
    - "2026-06-02 12:21 Me: do 15h, a vo nedela ne rabotime"
    - "2026-06-02 12:22 Emilija Stojkova: a popustot do koga vazi"
    - "2026-06-02 12:23 Me: do 30 juni"
    - "2026-06-02 12:26 Emilija Stojkova: fala 🌸"
  expected: []

- id: test-mk-041
  language: mk
  category: args_deadline
  difficulty: medium
  scenario: deadline_vs_other_date
  tz: Europe/Skopje
  messages:
    - "2026-01-14 13:30 Перо Автоделови: кога беше рокот за ддв"
    - "2026-01-14 13:33 Me: 25ти, како секое тромесечје"
    - "2026-01-14 13:34 Перо Автоделови: а завршна?"
    - "2026-01-14 13:35 Me: 15 март електронски"
    - "2026-01-14 13:37 Перо Автоделови: само прашувам, братучед ми се расправаше со мене"
  expected: []

- id: test-mk-042
  language: mk
  category: args_deadline
  difficulty: hard
  scenario: deadline_vs_other_date
  tz: Europe/Skopje
  messages:
    - "2026-08-06 19:25 Natasa Mladenovska: svadbata mi e na 22ri, a probata bese vo vtornik neli se sekavate"
    - "2026-08-06 19:26 Me: kako ne 😊"
    - "2026-08-06 19:27 Me: slikite od probnata sminka ke vi gi pratam, kaj koleskata se na telefon"
    - "2026-08-06 19:30 Natasa Mladenovska: ne brza, koga ke stignete"
  expected:
    - {party: me, action: "slikite od probnata sminka ke vi gi pratam", source: 2, due: null, status: waiting}

- id: test-mk-043
  language: mk
  category: args_required_action
  difficulty: easy
  scenario: one_action_vs_two
  tz: Europe/Skopje
  messages:
    - "2026-03-23 10:30 Me: Марко, пратете ми лична карта и последните три платни ливчиња до среда"
    - "2026-03-23 10:33 Марко Димески: Во ред, ќе пратам"
  expected:
    - {party: "Марко Димески", action: "пратете лична карта и последните три платни ливчиња", source: 0, due: 2026-03-25, status: waiting}

- id: test-mk-044
  language: mk
  category: args_required_action
  difficulty: medium
  scenario: one_action_vs_two
  tz: Europe/Skopje
  messages:
    - "2026-05-19 09:20 Снежана Бутик: Што правиме со новата продавачка?"
    - "2026-05-19 09:23 Me: Денес ќе ја пријавам во агенција, а во петок ќе го подготвам анексот за другата"
    - "2026-05-19 09:24 Снежана Бутик: Одлично си"
  expected:
    - {party: me, action: "пријавам во агенција", source: 1, due: 2026-05-19, status: waiting, context: "продавачка пријавам"}
    - {party: me, action: "подготвам анексот", source: 1, due: 2026-05-22, status: waiting}

- id: test-mk-045
  language: mk
  category: args_required_action
  difficulty: medium
  scenario: one_action_vs_two
  tz: Europe/Skopje
  messages:
    - "2026-09-16 08:15 Me: Blerim fali materijal"
    - "2026-09-16 08:16 Blerim Keramika: utre ke donesam lepak, fuga i krstcinja"
    - "2026-09-16 08:17 Blerim Keramika: kolku vreki"
    - "2026-09-16 08:18 Me: 8 dosta se"
    - "2026-09-16 08:21 Blerim Keramika: ok"
  expected:
    - {party: "Blerim Keramika", action: "donesam lepak, fuga i krstcinja", source: 1, due: 2026-09-17, status: waiting}

- id: test-mk-046
  language: mk
  category: args_required_action
  difficulty: hard
  scenario: one_action_vs_two
  tz: Europe/Skopje
  messages:
    - "2026-10-22 18:40 Me: хаос е пред отворање, не знам кај ми е глава"
    - "2026-10-22 18:41 Оливера Партнер: смири се. јас ќе ги испечатам флаерите и ќе му се јавам на електричарот"
    - "2026-10-22 18:41 Оливера Партнер: за музика не знам, може и без"
    - "2026-10-22 18:42 Me: те сакам"
  expected:
    - {party: "Оливера Партнер", action: "испечатам флаерите", source: 1, due: null, status: waiting}
    - {party: "Оливера Партнер", action: "јавам на електричарот", source: 1, due: null, status: waiting}

- id: test-mk-047
  language: mk
  category: args_required_action
  difficulty: easy
  scenario: one_action_vs_two
  tz: Europe/Skopje
  messages:
    - "2026-07-06 14:12 Aleksandar Popov: Ke go potpisam dogovorot denes. Kaparot ke go uplatam utre."
    - "2026-07-06 14:15 Me: Odlicno, vi blagodaram"
  expected:
    - {party: "Aleksandar Popov", action: "potpisam dogovorot", source: 0, due: 2026-07-06, status: waiting}
    - {party: "Aleksandar Popov", action: "Kaparot ke go uplatam", source: 0, due: 2026-07-07, status: waiting}

- id: test-mk-048
  language: mk
  category: args_required_action
  difficulty: easy
  scenario: named_vs_referred_action
  tz: Europe/Skopje
  messages:
    - "2026-02-27 13:10 Me: се трошат ракавиците"
    - "2026-02-27 13:13 Ирена Рецепција: Ќе нарачам ракавици во понеделник"
    - "2026-02-27 13:14 Me: 👌"
  expected:
    - {party: "Ирена Рецепција", action: "нарачам ракавици", source: 1, due: 2026-03-02, status: waiting}

- id: test-mk-049
  language: mk
  category: args_required_action
  difficulty: medium
  scenario: named_vs_referred_action
  tz: Europe/Skopje
  messages:
    - "2026-06-16 10:50 Ванчо Мебел: во фактурата 114 е грешна адресата"
    - "2026-06-16 10:50 Ванчо Мебел: старата стои"
    - "2026-06-16 10:52 Me: уф, гледам"
    - "2026-06-16 10:53 Me: ќе ја исправам денеска"
    - "2026-06-16 10:54 Ванчо Мебел: ај фала"
  expected:
    - {party: me, action: "исправам фактурата 114", source: 3, due: 2026-06-16, status: waiting, context: "фактурата адресата"}

- id: test-mk-050
  language: mk
  category: args_required_action
  difficulty: hard
  scenario: named_vs_referred_action
  tz: Europe/Skopje
  messages:
    - "2026-11-09 17:55 Jovica Zgrada: majstore interfonot na vtor vlez pak ne raboti"
    - "2026-11-09 17:56 Jovica Zgrada: inace svetloto vo podrum e super sega, site se zadovolni"
    - "2026-11-09 17:57 Me: milo mi e"
    - "2026-11-09 17:58 Me: a toa prvoto ke go sredam vo sreda"
    - "2026-11-09 17:59 Jovica Zgrada: fala ti"
  expected:
    - {party: me, action: "sredam interfonot", source: 3, due: 2026-11-11, status: waiting, context: "interfonot vtor vlez"}

- id: test-mk-051
  language: mk
  category: args_required_action
  difficulty: medium
  scenario: named_vs_referred_action
  tz: Europe/Skopje
  messages:
    - "2026-10-07 09:02 Me: Теодора треба да се скенираат договорите од плавиот регистратор, ќе можеш?"
    - "2026-10-07 09:03 Теодора Пракса: оние од 2025?"
    - "2026-10-07 09:05 Me: да тие"
    - "2026-10-07 09:08 Теодора Пракса: сметајте дека е завршено до утре 💪"
  expected:
    - {party: "Теодора Пракса", action: "скенираат договорите", source: 0, due: 2026-10-08, status: waiting}

- id: test-mk-052
  language: mk
  category: args_required_action
  difficulty: easy
  scenario: task_vs_advice
  tz: Europe/Skopje
  messages:
    - "2026-04-30 15:20 Пациент Горјан: Докторе нормално ли е да трне уште"
    - "2026-04-30 15:21 Me: Нормално е. Анестезијата обично држи три часа, подобро е да не се јаде топло"
    - "2026-04-30 15:24 Пациент Горјан: Аха, добро е да се знае"
    - "2026-04-30 15:25 Пациент Горјан: Фала"
  expected: []

- id: test-mk-053
  language: mk
  category: args_required_action
  difficulty: medium
  scenario: task_vs_advice
  tz: Europe/Skopje
  messages:
    - "2026-03-14 11:35 Mirjana Kostova: kako da mi trae podolgo bojata"
    - "2026-03-14 11:36 Me: se mie so mlaka voda i sampon bez sulfati"
    - "2026-03-14 11:36 Me: i pomalku presa"
    - "2026-03-14 11:39 Mirjana Kostova: lesno e da se kaze 😂"
    - "2026-03-14 11:41 Me: znam znam"
  expected: []

- id: test-mk-054
  language: mk
  category: args_required_action
  difficulty: easy
  scenario: task_vs_advice
  tz: Europe/Skopje
  messages:
    - "2026-06-08 10:01 Me: Дино, донеси ми ги фискалните извештаи за мај, без нив не можам да книжам"
    - "2026-06-08 10:02 Дино Кафуле: важи утре ти ги носам"
  expected:
    - {party: "Дино Кафуле", action: "донеси фискалните извештаи за мај", source: 0, due: 2026-06-09, status: waiting}

- id: test-mk-055
  language: mk
  category: args_required_action
  difficulty: hard
  scenario: task_vs_advice
  tz: Europe/Skopje
  messages:
    - "2026-11-24 19:05 Борче Ангелов: како оди воопшто постапката, само информативно"
    - "2026-11-24 19:08 Me: прво ќе поднесеш барање, па банката ќе прати проценител, па ќе одиш на нотар"
    - "2026-11-24 19:08 Me: така е кај сите"
    - "2026-11-24 19:10 Борче Ангелов: аха. ние сме далеку од тоа, ни стан не бараме уште"
    - "2026-11-24 19:11 Me: има време"
  expected: []

- id: test-mk-056
  language: mk
  category: args_required_action
  difficulty: easy
  scenario: named_vs_referred_action
  tz: Europe/Skopje
  messages:
    - "2026-01-21 11:48 Suzana Knigovodstvo: Ke vi izdadam potvrda za prihodi do petok"
    - "2026-01-21 11:49 Me: Fala Suzana, za vizata mi treba"
  expected:
    - {party: "Suzana Knigovodstvo", action: "izdadam potvrda za prihodi", source: 0, due: 2026-01-23, status: waiting}

- id: test-mk-057
  language: mk
  category: lifecycle_update_vs_new
  difficulty: easy
  scenario: new_date_vs_second_item
  tz: Europe/Skopje
  messages:
    - "2026-02-16 09:40 Me: Ќе ви ја пратам понудата во вторник"
    - "2026-02-16 09:42 Катерина Лазова: Добро"
    - "2026-02-17 17:10 Me: Извинете, не стигнав, понудата ќе биде во четврток"
    - "2026-02-17 17:11 Катерина Лазова: Нема проблем"
  expected:
    - {party: me, action: "пратам понудата", source: 0, due: 2026-02-19, status: waiting}

- id: test-mk-058
  language: mk
  category: lifecycle_update_vs_new
  difficulty: easy
  scenario: new_date_vs_second_item
  tz: Europe/Skopje
  messages:
    - "2026-05-05 10:15 Pance Alumin: vratata ke ja montiram vo petok"
    - "2026-05-05 10:16 Me: ok"
    - "2026-05-06 08:30 Pance Alumin: i komarnicite ke gi donesam vo ponedelnik"
    - "2026-05-06 08:31 Me: super Pance"
  expected:
    - {party: "Pance Alumin", action: "vratata ke ja montiram", source: 0, due: 2026-05-08, status: waiting}
    - {party: "Pance Alumin", action: "komarnicite ke gi donesam", source: 2, due: 2026-05-11, status: waiting}

- id: test-mk-059
  language: mk
  category: lifecycle_update_vs_new
  difficulty: medium
  scenario: new_date_vs_second_item
  tz: Europe/Skopje
  messages:
    - "2026-09-07 12:00 Me: може визит картите да ги испечатиш до среда"
    - "2026-09-07 12:01 Сашко Печатница: може"
    - "2026-09-09 09:15 Сашко Печатница: машината стана. петок?"
    - "2026-09-09 09:16 Me: ајде петок"
    - "2026-09-11 14:20 Сашко Печатница: не ме убивај"
    - "2026-09-11 14:21 Сашко Печатница: понеделник 100%"
    - "2026-09-11 14:22 Me: последен пат Сашко"
  expected:
    - {party: "Сашко Печатница", action: "визит картите да ги испечатиш", source: 0, due: 2026-09-14, status: waiting}

- id: test-mk-060
  language: mk
  category: lifecycle_update_vs_new
  difficulty: hard
  scenario: new_date_vs_second_item
  tz: Europe/Skopje
  messages:
    - "2026-10-13 10:30 Мартин Адвокат: Полномошното ќе го составам до четврток."
    - "2026-10-13 10:33 Me: Ок"
    - "2026-10-15 08:50 Мартин Адвокат: Во четврток ќе ви пратам и мислење за закупот, мислам идниот, 22ри. А она за денес оди за утре, на рочиште сум цел ден."
    - "2026-10-15 08:51 Me: Разбрано"
  expected:
    - {party: "Мартин Адвокат", action: "Полномошното ќе го составам", source: 0, due: 2026-10-16, status: waiting}
    - {party: "Мартин Адвокат", action: "пратам мислење за закупот", source: 2, due: 2026-10-22, status: waiting}

- id: test-mk-061
  language: mk
  category: lifecycle_update_vs_new
  difficulty: medium
  scenario: new_date_vs_second_item
  tz: Europe/Skopje
  messages:
    - "2026-03-30 13:40 Me: planot za ishrana ke vi go pratam vo petok"
    - "2026-03-30 13:41 Gordana Ilic: moze li porano? vo cetvrtok patuvam"
    - "2026-03-30 13:43 Me: moze, togas vo sreda"
    - "2026-03-30 13:46 Gordana Ilic: srce ste"
  expected:
    - {party: me, action: "planot za ishrana ke vi go pratam", source: 0, due: 2026-04-01, status: waiting}

- id: test-mk-062
  language: mk
  category: lifecycle_update_vs_new
  difficulty: easy
  scenario: cancelled_vs_postponed
  tz: Europe/Skopje
  messages:
    - "2026-06-03 11:05 Дејан Трпковски: Ќе ми направите пресметка за рефинансирање?"
    - "2026-06-03 11:06 Me: Да, до петок"
    - "2026-06-04 09:30 Дејан Трпковски: Не правете ја пресметката, се откажавме, остануваме во истата банка"
    - "2026-06-04 09:33 Me: Во ред, поздрав"
  expected:
    - {party: me, action: "направите пресметка за рефинансирање", source: 0, due: 2026-06-05, status: cancelled}

- id: test-mk-063
  language: mk
  category: lifecycle_update_vs_new
  difficulty: medium
  scenario: cancelled_vs_postponed
  tz: Europe/Skopje
  messages:
    - "2026-07-20 09:10 Viktor Klimi: utre ke ja ispolnam klimata so freon"
    - "2026-07-20 09:12 Me: fala bogu, se topime"
    - "2026-07-21 11:30 Viktor Klimi: denes nisto od rabotata, kombeto me ostavi"
    - "2026-07-21 11:31 Viktor Klimi: vo cetvrtok ja polnam"
    - "2026-07-21 11:33 Me: dobro be Viktor 🥵"
  expected:
    - {party: "Viktor Klimi", action: "ispolnam klimata so freon", source: 0, due: 2026-07-23, status: waiting}

- id: test-mk-064
  language: mk
  category: lifecycle_update_vs_new
  difficulty: medium
  scenario: cancelled_vs_postponed
  tz: Europe/Skopje
  messages:
    - "2026-11-05 15:00 Me: ќе ти го донесам мојот фен во сабота да имаш резервен"
    - "2026-11-05 15:02 Жана Салон: фала ти"
    - "2026-11-06 18:15 Жана Салон: еј купив нов на попуст, немој да го влечкаш"
    - "2026-11-06 18:16 Me: ааа ок, со здравје"
  expected:
    - {party: me, action: "донесам мојот фен", source: 0, due: 2026-11-07, status: cancelled}

- id: test-mk-065
  language: mk
  category: lifecycle_update_vs_new
  difficulty: hard
  scenario: cancelled_vs_postponed
  tz: Europe/Skopje
  messages:
    - "2026-01-26 08:00 Me: Ристо, утре ќе ти ги вратам палетите и ќе ја платам испратницата 88"
    - "2026-01-26 08:03 Ристо Магацин: арно"
    - "2026-01-26 16:30 Ристо Магацин: палетите чувај си ги, имам еден куп. парите не ти ги простувам 😄"
    - "2026-01-26 16:31 Me: хаха јасно"
  expected:
    - {party: me, action: "вратам палетите", source: 0, due: 2026-01-27, status: cancelled}
    - {party: me, action: "платам испратницата 88", source: 0, due: 2026-01-27, status: waiting}

- id: test-mk-066
  language: mk
  category: lifecycle_update_vs_new
  difficulty: easy
  scenario: reminder_vs_new_request
  tz: Europe/Skopje
  messages:
    - "2026-03-10 10:20 Me: Elena pratete mi go dogovorot za rabota ve molam"
    - "2026-03-10 10:23 Elena Trajkova: ke pratam"
    - "2026-03-13 09:45 Me: samo da ve potsetam za dogovorot"
    - "2026-03-13 09:47 Elena Trajkova: izvinete! denes ke go pratam"
  expected:
    - {party: "Elena Trajkova", action: "pratete dogovorot za rabota", source: 0, due: 2026-03-13, status: waiting}

- id: test-mk-067
  language: mk
  category: lifecycle_update_vs_new
  difficulty: medium
  scenario: reminder_vs_new_request
  tz: Europe/Skopje
  messages:
    - "2026-08-10 11:10 Томе Ресторан: ќе ми извадиш тековна состојба?"
    - "2026-08-10 11:12 Me: ќе извадам"
    - "2026-08-12 12:40 Томе Ресторан: тековната не ја заборавај"
    - "2026-08-12 12:40 Томе Ресторан: и направи ми една фактура за кетерингот ако можеш до петок"
    - "2026-08-12 12:42 Me: не сум заборавила. може и фактурата"
  expected:
    - {party: me, action: "извадиш тековна состојба", source: 0, due: null, status: waiting}
    - {party: me, action: "направи фактура за кетерингот", source: 3, due: 2026-08-14, status: waiting}

- id: test-mk-068
  language: mk
  category: lifecycle_update_vs_new
  difficulty: hard
  scenario: reminder_vs_new_request
  tz: Europe/Skopje
  messages:
    - "2026-09-14 10:00 Me: Darko, uplati go ostatokot za parketot"
    - "2026-09-17 10:00 Me: Darko?"
    - "2026-09-21 12:15 Me: tret pat ti pisuvam, uplati do petok"
    - "2026-09-21 19:50 Darko Dolznik: Ne plakjam nisto dodeka krcka. Tolku od mene"
    - "2026-09-21 19:52 Me: drvo e, normalno e da krcka"
  expected: []

- id: test-mk-069
  language: mk
  category: lifecycle_update_vs_new
  difficulty: easy
  scenario: new_date_vs_second_item
  tz: Europe/Skopje
  messages:
    - "2026-12-09 08:35 Лаборант Сузе: Резултатите ќе ви ги пратам денес до 14ч"
    - "2026-12-09 08:36 Me: Фала"
    - "2026-12-09 13:20 Лаборант Сузе: Апаратот доцни, ќе бидат до 17ч"
    - "2026-12-09 13:22 Me: Ок"
  expected:
    - {party: "Лаборант Сузе", action: "Резултатите ќе ви ги пратам", source: 0, due: "2026-12-09 17:00", status: waiting}

- id: test-mk-070
  language: mk
  category: lifecycle_update_vs_new
  difficulty: easy
  scenario: cancelled_vs_postponed
  tz: Europe/Skopje
  messages:
    - "2026-05-22 12:50 Бранка Тодорова: може да го поместиме она за понеделник?"
    - "2026-05-22 12:51 Бранка Тодорова: ој извинете грешен број, за учителката беше"
    - "2026-05-22 12:52 Me: Нема проблем 🙂"
  expected: []

- id: test-mk-071
  language: mk
  category: lifecycle_completion
  difficulty: easy
  scenario: progress_vs_done
  tz: Europe/Skopje
  messages:
    - "2026-02-02 10:00 Me: Ќе го поднесам барањето во банка утре"
    - "2026-02-02 10:01 Јане Стефанов: Супер"
    - "2026-02-03 12:35 Me: Го поднесов барањето ✅"
    - "2026-02-03 12:36 Јане Стефанов: Фала многу!"
  expected:
    - {party: me, action: "поднесам барањето во банка", source: 0, due: 2026-02-03, status: done}

- id: test-mk-072
  language: mk
  category: lifecycle_completion
  difficulty: easy
  scenario: progress_vs_done
  tz: Europe/Skopje
  messages:
    - "2026-04-14 11:30 Maja Dizajn: logoto ke go zavrsam do petok"
    - "2026-04-14 11:32 Me: jedva cekam"
    - "2026-04-16 16:10 Me: kako odi"
    - "2026-04-16 16:13 Maja Dizajn: rabotam na nego, uste boite mi ostanaa"
  expected:
    - {party: "Maja Dizajn", action: "logoto ke go zavrsam", source: 0, due: 2026-04-17, status: waiting}

- id: test-mk-073
  language: mk
  category: lifecycle_completion
  difficulty: medium
  scenario: progress_vs_done
  tz: Europe/Skopje
  messages:
    - "2026-06-24 09:15 Me: Кирил ќе ја уплатите ли ратата денес?"
    - "2026-06-24 09:18 Кирил Ѓорчев: да"
    - "2026-06-24 13:40 Кирил Ѓорчев: во банка сум, има 20 души пред мене"
    - "2026-06-24 14:25 Кирил Ѓорчев: падна системот, сите чекаме"
    - "2026-06-24 14:26 Me: ех"
  expected:
    - {party: "Кирил Ѓорчев", action: "уплатите ратата", source: 0, due: 2026-06-24, status: waiting}

- id: test-mk-074
  language: mk
  category: lifecycle_completion
  difficulty: hard
  scenario: progress_vs_done
  tz: Europe/Skopje
  messages:
    - "2026-07-09 08:20 Slavica Apartmani: majstore ke ja smenite li pumpata denes, gosti mi idat"
    - "2026-07-09 08:21 Me: ke ja smenam"
    - "2026-07-09 11:05 Me: starata ja izvadiv"
    - "2026-07-09 13:50 Me: pustete voda gore"
    - "2026-07-09 13:53 Slavica Apartmani: teceee!! i na tret kat ima pritisok 🙌"
    - "2026-07-09 13:55 Me: toa e toa, novata e vnatre"
  expected:
    - {party: me, action: "smenite pumpata", source: 0, due: 2026-07-09, status: done}

- id: test-mk-075
  language: mk
  category: lifecycle_completion
  difficulty: medium
  scenario: partial_vs_full_delivery
  tz: Europe/Skopje
  messages:
    - "2026-10-05 11:15 Me: Пратете ми пасош и потврда од работодавач"
    - "2026-10-05 11:16 Симона Арсова: Важи"
    - "2026-10-05 19:02 Симона Арсова: <Media omitted>"
    - "2026-10-05 19:03 Симона Арсова: еве пасошот, потврдата уште не ми ја дале"
    - "2026-10-05 19:05 Me: Ок"
  expected:
    - {party: "Симона Арсова", action: "Пратете пасош и потврда од работодавач", source: 0, due: null, status: waiting}

- id: test-mk-076
  language: mk
  category: lifecycle_completion
  difficulty: medium
  scenario: partial_vs_full_delivery
  tz: Europe/Skopje
  messages:
    - "2026-03-03 09:50 Me: Nenad prati mi gi izvodite od dvete smetki do cetvrtok"
    - "2026-03-03 09:53 Nenad Gumi: ok"
    - "2026-03-04 11:20 Nenad Gumi: <Media omitted>"
    - "2026-03-04 11:20 Nenad Gumi: denarskata"
    - "2026-03-05 08:40 Nenad Gumi: <Media omitted>"
    - "2026-03-05 08:40 Nenad Gumi: i deviznata"
    - "2026-03-05 08:41 Me: toa e se, fala"
  expected:
    - {party: "Nenad Gumi", action: "prati izvodite od dvete smetki", source: 0, due: 2026-03-05, status: done}

- id: test-mk-077
  language: mk
  category: lifecycle_completion
  difficulty: hard
  scenario: partial_vs_full_delivery
  tz: Europe/Skopje
  messages:
    - "2026-11-02 13:00 Љупчо Газда: Ќе ти ги префрлам сите 60 илјади до петок"
    - "2026-11-02 13:03 Me: ок"
    - "2026-11-06 15:10 Љупчо Газда: Пуштено 👍"
    - "2026-11-06 16:02 Me: легнаа 35"
    - "2026-11-06 16:04 Љупчо Газда: Толку ми дозволи лимитот"
  expected:
    - {party: "Љупчо Газда", action: "префрлам сите 60 илјади", source: 0, due: 2026-11-06, status: waiting}

- id: test-mk-078
  language: mk
  category: lifecycle_completion
  difficulty: easy
  scenario: delivery_vs_unrelated_file
  tz: Europe/Skopje
  messages:
    - "2026-02-19 14:05 Александра Нацева: Може да ми го пратите ценовникот за ласер?"
    - "2026-02-19 14:06 Me: Може, ќе ви го пратам денес"
    - "2026-02-19 16:40 Me: <Media omitted>"
    - "2026-02-19 16:40 Me: Повелете ценовникот"
    - "2026-02-19 16:41 Александра Нацева: Благодарам"
  expected:
    - {party: me, action: "пратите ценовникот за ласер", source: 0, due: 2026-02-19, status: done}

- id: test-mk-079
  language: mk
  category: lifecycle_completion
  difficulty: medium
  scenario: delivery_vs_unrelated_file
  tz: Europe/Skopje
  messages:
    - "2026-06-12 09:30 Кум Бобан: утре ќе ти ја пратам полисата за комбето"
    - "2026-06-12 09:31 Me: ај"
    - "2026-06-12 20:10 Кум Бобан: <Media omitted>"
    - "2026-06-12 20:10 Кум Бобан: гледај каков крап фатив на Тиквешко"
    - "2026-06-12 20:12 Me: лелее колку кила"
    - "2026-06-12 20:13 Кум Бобан: 7 и пол"
  expected:
    - {party: "Кум Бобан", action: "пратам полисата за комбето", source: 0, due: 2026-06-13, status: waiting}

- id: test-mk-080
  language: mk
  category: lifecycle_completion
  difficulty: easy
  scenario: delivery_vs_unrelated_file
  tz: Europe/Skopje
  messages:
    - "2026-11-18 15:20 Stefan Kolega: <Media omitted>"
    - "2026-11-18 15:21 Stefan Kolega: noviot pravilnik, da go imas"
    - "2026-11-18 15:22 Me: o fala, ne znaev deka izlegol"
    - "2026-11-18 15:25 Stefan Kolega: od vcera e"
  expected: []

- id: test-mk-081
  language: mk
  category: lifecycle_completion
  difficulty: easy
  scenario: receipt_vs_politeness
  tz: Europe/Skopje
  messages:
    - "2026-04-27 10:45 Дистрибутер Олга: Пакетот со боите ќе го испратам утре по карго"
    - "2026-04-27 10:48 Me: Фала"
    - "2026-04-29 12:15 Me: Стигна пакетот, сè е на број"
    - "2026-04-29 12:16 Дистрибутер Олга: Со здравје да ги трошите"
  expected:
    - {party: "Дистрибутер Олга", action: "Пакетот со боите ќе го испратам", source: 0, due: 2026-04-28, status: done}

- id: test-mk-082
  language: mk
  category: lifecycle_completion
  difficulty: medium
  scenario: receipt_vs_politeness
  tz: Europe/Skopje
  messages:
    - "2026-08-25 17:10 Me: garancijata ke ja zaveram vo cetvrtok"
    - "2026-08-25 17:12 Igor Mitev: Fala mnogu, odlicno, toa e toa 🙏"
    - "2026-08-25 17:13 Igor Mitev: super rabota zavrsivte so kotelot"
    - "2026-08-25 17:14 Me: fala i vam"
  expected:
    - {party: me, action: "garancijata ke ja zaveram", source: 0, due: 2026-08-27, status: waiting}

- id: test-mk-083
  language: mk
  category: lifecycle_completion
  difficulty: easy
  scenario: receipt_vs_politeness
  tz: Europe/Skopje
  messages:
    - "2026-10-18 13:20 Me: тетка, најдов тегла ајвар пред врата, од тебе е?"
    - "2026-10-18 13:23 Тетка Нада: Од мене, поминав попат"
    - "2026-10-18 13:25 Me: преубав е, фала ти"
    - "2026-10-18 13:26 Тетка Нада: Да ти е слатко"
  expected: []

- id: test-mk-084
  language: mk
  category: lifecycle_completion
  difficulty: hard
  scenario: receipt_vs_politeness
  tz: Europe/Skopje
  messages:
    - "2026-05-18 10:15 Me: Од катастар рекоа до четврток ќе го запишат имотот на ваше име"
    - "2026-05-18 10:16 Мирко Продавач: Да чукнам во дрво"
    - "2026-05-20 14:33 Мирко Продавач: <Media omitted>"
    - "2026-05-20 14:33 Мирко Продавач: Моето име пишува!!! Цел ден пред рок, не верував"
    - "2026-05-20 14:36 Me: Честито 🥂"
  expected:
    - {party: third_party, action: "запишат имотот", source: 0, due: 2026-05-21, status: done}

- id: test-mk-085
  language: mk
  category: lifecycle_completion
  difficulty: hard
  scenario: long_chat
  tz: Europe/Skopje
  messages:
    - "2026-03-09 09:02 Ивана Ставрева: Добро утро! Го капариравме станот 🎉"
    - "2026-03-09 09:04 Me: Честито! Оној во Карпош?"
    - "2026-03-09 09:06 Ивана Ставрева: тој, 64 квадрати, трет кат"
    - "2026-03-09 09:06 Ивана Ставрева: без лифт ама ќе преживееме"
    - "2026-03-09 09:07 Me: Бесплатна теретана"
    - "2026-03-09 09:08 Ивана Ставрева: хахаха и Влатко така вели"
    - "2026-03-09 09:09 Me: За почеток пратете ми го преддоговорот и личните карти од двајцата, до среда"
    - "2026-03-09 09:10 Ивана Ставрева: важи"
    - "2026-03-09 09:10 Ивана Ставрева: а колку би ни излегла ратата отприлика"
    - "2026-03-09 09:11 Me: Ќе ви направам симулација на 20 и на 25 години, утре ја имате"
    - "2026-03-09 09:13 Ивана Ставрева: супер"
    - "2026-03-09 19:15 Ивана Ставрева: <Media omitted>"
    - "2026-03-09 19:16 Ивана Ставрева: ова се личните, преддоговорот е кај Влатко во кола"
    - "2026-03-09 19:19 Me: Читливи се, фала"
    - "2026-03-10 11:20 Me: <Media omitted>"
    - "2026-03-10 11:20 Me: Еве ја симулацијата, двете варијанти"
    - "2026-03-10 12:04 Ивана Ставрева: леле разликата во камата 😳"
    - "2026-03-10 12:07 Me: Да, пет години повеќе си го прават своето"
    - "2026-03-10 12:10 Ивана Ставрева: мајка ми вели каматите ќе паѓале"
    - "2026-03-10 12:11 Me: Можно е, никој не знае"
    - "2026-03-10 12:12 Ивана Ставрева: таа и за еврото знаеше сè"
    - "2026-03-10 12:13 Me: 😄"
    - "2026-03-11 08:45 Ивана Ставрева: <Media omitted>"
    - "2026-03-11 08:45 Ивана Ставрева: преддоговорот, конечно"
    - "2026-03-11 08:46 Me: Одлично, тоа е комплет"
    - "2026-03-11 08:46 Me: Проценителот потврди, ќе го достави извештајот до понеделник"
    - "2026-03-11 08:48 Ивана Ставрева: тој ли беше вчера кај продавачот? со мустаќи?"
    - "2026-03-11 08:51 Me: Тој е"
    - "2026-03-11 08:53 Ивана Ставрева: жената му направила две кафиња и баклава"
    - "2026-03-11 08:55 Me: Значи добра ќе биде цената 😂"
    - "2026-03-11 08:56 Ивана Ставрева: јас ќе извадам потврда за плата од фирма во петок"
    - "2026-03-11 08:57 Me: Може"
    - "2026-03-12 16:30 Ивана Ставрева: малата е со варицели, дома сме сите"
    - "2026-03-12 16:31 Me: Ајој, нека ѝ помине брзо"
    - "2026-03-12 16:33 Ивана Ставрева: цела е на точки а скока по каучот"
    - "2026-03-12 16:34 Ивана Ставрева: потврдата ќе мора за вторник, не одам на работа"
    - "2026-03-12 16:37 Me: Не е проблем, вторник е добро"
    - "2026-03-12 16:40 Ивана Ставрева: може да ја прашате банката дали мора животно осигурување?"
    - "2026-03-12 16:41 Me: Ќе ги прашам"
    - "2026-03-13 10:10 Me: И ќе ви пратам контакт од мој нотар"
    - "2026-03-13 11:22 Ивана Ставрева: за нотар не треба, братучетка на Влатко е нотарка, ќе се налути"
    - "2026-03-13 11:24 Me: Јасно, фамилија е фамилија"
    - "2026-03-13 11:25 Ивана Ставрева: не прашувајте"
    - "2026-03-16 13:40 Me: Стигна извештајот од проценителот, 98.500 евра"
    - "2026-03-16 13:41 Ивана Ставрева: тоа е добро??"
    - "2026-03-16 13:43 Me: Многу добро, над купопродажната"
    - "2026-03-16 13:44 Ивана Ставрева: уффф камен ми падна"
    - "2026-03-16 13:44 Ивана Ставрева: а за осигурувањето"
    - "2026-03-16 13:47 Me: Ја барав референтката, не крева. Уште немам одговор"
    - "2026-03-16 13:48 Ивана Ставрева: ок"
    - "2026-03-16 13:48 Ивана Ставрева: трошоците за обработка ќе ги уплатам до 20ти"
    - "2026-03-16 13:49 Me: Во ред. Како е малата?"
    - "2026-03-16 13:52 Ивана Ставрева: се сушат, веќе бара во градинка"
    - "2026-03-16 13:55 Me: Херој"
  expected:
    - {party: "Ивана Ставрева", action: "пратете преддоговорот и личните карти", source: 6, due: 2026-03-11, status: done}
    - {party: me, action: "направам симулација на 20 и на 25 години", source: 9, due: 2026-03-10, status: done}
    - {party: third_party, action: "достави извештајот", source: 25, due: 2026-03-16, status: done, context: "Проценителот извештајот"}
    - {party: "Ивана Ставрева", action: "извадам потврда за плата", source: 30, due: 2026-03-17, status: waiting}
    - {party: me, action: "прашате банката дали мора животно осигурување", source: 37, due: null, status: waiting}
    - {party: me, action: "пратам контакт од мој нотар", source: 39, due: null, status: cancelled}
    - {party: "Ивана Ставрева", action: "трошоците за обработка ќе ги уплатам", source: 50, due: 2026-03-20, status: waiting}

- id: test-mk-086
  language: mk
  category: lifecycle_completion
  difficulty: hard
  scenario: long_chat
  tz: Europe/Skopje
  messages:
    - "2026-06-01 06:48 Me: dobro utro ekipa"
    - "2026-06-01 06:51 Ace: utro"
    - "2026-06-01 06:53 Besnik: mirmengjes 😄"
    - "2026-06-01 06:54 Ace: na Partizanska e katastrofa, stojam 15 min"
    - "2026-06-01 06:56 Me: sekoj ponedelnik isto"
    - "2026-06-01 06:56 Me: Ace odnesi go sutot na deponija denes, komsiite se bunat"
    - "2026-06-01 06:57 Ace: ke go odnesam"
    - "2026-06-01 07:00 Besnik: babata od vtori pak izleze so metla"
    - "2026-06-01 07:02 Me: so ti rece"
    - "2026-06-01 07:05 Besnik: deka sme polosi od zemjotresot"
    - "2026-06-01 07:06 Ace: 😂😂😂"
    - "2026-06-01 10:15 Besnik: sefe brusilkata cadi"
    - "2026-06-01 10:16 Me: ne ja pali. ke kupam nova brusilka utre"
    - "2026-06-01 10:17 Besnik: taa bese postara od mene"
    - "2026-06-01 14:40 Ace: <Media omitted>"
    - "2026-06-01 14:41 Ace: sutot e frlen, dvorot e cist"
    - "2026-06-01 14:43 Me: bravo"
    - "2026-06-02 07:35 Me: koj moze da go izmeri balkonot za ograda do cetvrtok"
    - "2026-06-02 07:38 Ace: jas ne, mene metroto mi go snema"
    - "2026-06-02 07:39 Besnik: jas ke go izmeram"
    - "2026-06-02 07:40 Me: ok Besnik"
    - "2026-06-02 07:41 Ace: metroto go snema otkako Besnik go pozajmi btw"
    - "2026-06-02 07:44 Besnik: kleveta"
    - "2026-06-02 11:50 Me: brusilkata e kupena, vo kombe e"
    - "2026-06-02 11:51 Besnik: makita?"
    - "2026-06-02 11:52 Me: makita"
    - "2026-06-02 11:53 Besnik: ooo gospoda stanavme"
    - "2026-06-02 11:56 Ace: burekot kaj Dzemo poskapel 10 denari"
    - "2026-06-02 11:57 Me: se poskape samo nie ne"
    - "2026-06-03 09:10 Me: od salonot javija, plockite ke gi isporacaat vo petok"
    - "2026-06-03 09:11 Ace: sivite ili bez"
    - "2026-06-03 09:13 Me: sivite. gazdaricata tri pati se premisli"
    - "2026-06-03 09:14 Besnik: do petok ke se premisli uste ednas"
    - "2026-06-03 09:15 Me: ne mracki"
    - "2026-06-03 09:18 Ace: sefe moze avans 5000 do sabota, rodenden mu e na maliot"
    - "2026-06-03 09:19 Me: moze Ace"
    - "2026-06-03 09:22 Ace: fala ti"
    - "2026-06-03 09:25 Besnik: kolku polni"
    - "2026-06-03 09:26 Ace: sest. saka dinosaurus, ziv"
    - "2026-06-03 09:28 Besnik: 🦖"
    - "2026-06-04 13:20 Besnik: balkonot e 4.20 so 1.35, izmereno"
    - "2026-06-04 13:21 Me: fala"
    - "2026-06-04 13:24 Besnik: i sifonot ke go smenam utre, kape malku"
    - "2026-06-04 13:25 Me: aj"
    - "2026-06-05 08:05 Ace: zesko ke bide denes, 35"
    - "2026-06-05 08:08 Me: pijte voda"
    - "2026-06-05 12:30 Besnik: sifonot go rasklopiv, navojot e izeden, se macam"
    - "2026-06-05 12:31 Me: polekaa"
    - "2026-06-05 14:15 Ace: dojde kamionot od salonot, site plocki se tuka"
    - "2026-06-05 14:15 Ace: 42 kutii nitu edna skrsena"
    - "2026-06-05 14:16 Me: cudo nevideno"
    - "2026-06-05 14:19 Besnik: sivi se?"
    - "2026-06-05 14:20 Ace: sivi se 😂"
  expected:
    - {party: "Ace", action: "odnesi sutot na deponija", source: 5, due: 2026-06-01, status: done}
    - {party: me, action: "kupam nova brusilka", source: 12, due: 2026-06-02, status: done}
    - {party: "Besnik", action: "izmeri balkonot za ograda", source: 17, due: 2026-06-04, status: done}
    - {party: third_party, action: "plockite ke gi isporacaat", source: 29, due: 2026-06-05, status: done}
    - {party: me, action: "avans 5000", source: 34, due: 2026-06-06, status: waiting}
    - {party: "Besnik", action: "sifonot ke go smenam", source: 42, due: 2026-06-05, status: waiting}

- id: test-mk-087
  language: mk
  category: lifecycle_update_vs_new
  difficulty: hard
  scenario: long_chat
  tz: Europe/Skopje
  messages:
    - "2026-10-12 08:15 Панче Винарија: Здраво Лиле, жив сум, ја собравме и последната тура"
    - "2026-10-12 08:17 Me: О Панче! Каква е годинава"
    - "2026-10-12 08:19 Панче Винарија: Вранецот ко мед, смедеревката ја удри град"
    - "2026-10-12 08:21 Me: Штета"
    - "2026-10-12 08:23 Панче Винарија: Така е со небото ортак"
    - "2026-10-12 08:26 Me: Ми требаат откупните блокови за септември, донеси ги до среда"
    - "2026-10-12 08:27 Панче Винарија: Ќе ги донесам"
    - "2026-10-12 08:27 Панче Винарија: А ти ќе ми ја спремиш ли апликацијата за субвенции"
    - "2026-10-12 08:29 Me: Ќе ја спремам до петок"
    - "2026-10-12 08:30 Панче Винарија: Лани ги чекавме парите девет месеци"
    - "2026-10-12 08:31 Me: И годинава нема да е побрзо"
    - "2026-10-12 08:34 Панче Винарија: Знам де"
    - "2026-10-13 12:40 Панче Винарија: <Media omitted>"
    - "2026-10-13 12:41 Панче Винарија: Внукот во каца 😂"
    - "2026-10-13 12:43 Me: Преслаток! Колку е сега"
    - "2026-10-13 12:44 Панче Винарија: Четири. Цел виолетов го вративме"
    - "2026-10-13 12:47 Me: Снаата ве отепа сигурно"
    - "2026-10-13 12:50 Панче Винарија: Не ми зборува"
    - "2026-10-14 09:30 Панче Винарија: Лиле не можам денес до град, пресата се заглави"
    - "2026-10-14 09:30 Панче Винарија: Блоковите во петок"
    - "2026-10-14 09:32 Me: Добро, ама тогаш и апликацијата ми се мести за вторник"
    - "2026-10-14 09:33 Панче Винарија: Чесно е"
    - "2026-10-14 09:36 Me: Што ѝ е на пресата"
    - "2026-10-14 09:37 Панче Винарија: Италијанка е, си има свои денови"
    - "2026-10-14 09:40 Me: 😂"
    - "2026-10-15 11:05 Me: Гледам дека купувачот од Ниш не платил. Ќе му пратам опомена утре"
    - "2026-10-15 11:08 Панче Винарија: Прати му, само културно, стар муштерија е"
    - "2026-10-15 11:10 Me: Јас сум секогаш културна"
    - "2026-10-15 11:11 Панче Винарија: Хм"
    - "2026-10-15 17:20 Панче Винарија: Стоп за опомената, сега ми легнаа парите од него"
    - "2026-10-15 17:22 Me: Како да нè слушнал"
    - "2026-10-15 17:25 Панче Винарија: Му горело увото"
    - "2026-10-16 13:10 Панче Винарија: Ти ги оставив блоковите кај колешката, не беше таму"
    - "2026-10-16 13:13 Me: Ги видов, фала. На забар бев"
    - "2026-10-16 13:16 Панче Винарија: Боли?"
    - "2026-10-16 13:17 Me: Сега кога пушта анестезијата да"
    - "2026-10-16 13:18 Панче Винарија: Ракија, најдобар лек"
    - "2026-10-16 13:21 Me: Докторот не се согласува"
    - "2026-10-16 13:22 Панче Винарија: Ќе ти пратам еден картон розе во понеделник, за закрепнување"
    - "2026-10-16 13:23 Me: Е тоа не одбивам"
    - "2026-10-19 08:50 Me: Панче, ќе ги пресметам и дневниците за берачите до четврток"
    - "2026-10-19 08:53 Панче Винарија: Ај, ме прашуваат секој ден"
    - "2026-10-19 08:54 Панче Винарија: Розето ќе оди во среда, возачот е болен"
    - "2026-10-19 08:56 Me: Не брза"
    - "2026-10-19 08:57 Панче Винарија: И ќе го потпишам барањето за акциза утре, кај мене стои на маса"
    - "2026-10-19 08:58 Me: Важи"
    - "2026-10-19 19:30 Панче Винарија: Врне ко из кабел овде"
    - "2026-10-19 19:31 Me: И кај нас"
    - "2026-10-19 19:34 Панче Винарија: Добро што собравме"
    - "2026-10-19 19:35 Me: Баш на време"
    - "2026-10-20 15:00 Me: Апликацијата е на половина, порталот паѓа. Ќе ја завршам во четврток"
    - "2026-10-20 15:03 Панче Винарија: Важи Лиле, има рок"
  expected:
    - {party: "Панче Винарија", action: "донеси откупните блокови за септември", source: 5, due: 2026-10-16, status: done}
    - {party: me, action: "спремиш апликацијата за субвенции", source: 7, due: 2026-10-22, status: waiting}
    - {party: me, action: "пратам опомена", source: 25, due: 2026-10-16, status: cancelled}
    - {party: "Панче Винарија", action: "пратам еден картон розе", source: 38, due: 2026-10-21, status: waiting}
    - {party: me, action: "пресметам дневниците за берачите", source: 40, due: 2026-10-22, status: waiting}
    - {party: "Панче Винарија", action: "потпишам барањето за акциза", source: 44, due: 2026-10-20, status: waiting}

- id: test-mk-088
  language: mk
  category: lifecycle_update_vs_new
  difficulty: hard
  scenario: long_chat
  tz: Europe/Skopje
  messages:
    - "2026-12-01 08:40 Бојана Салон: ладно е ко во фрижидер внатре"
    - "2026-12-01 08:43 Me: пак ли парното"
    - "2026-12-01 08:45 Бојана Салон: радијаторот кај мијалникот е мртов"
    - "2026-12-01 08:47 Me: ќе му се јавам на домарот денес"
    - "2026-12-01 08:48 Бојана Салон: клиентката седи со капут 😂"
    - "2026-12-01 08:51 Me: шик"
    - "2026-12-01 11:10 Me: се јавив на домарот, вели воздух имало, само се одвртува вентилчето"
    - "2026-12-01 11:11 Бојана Салон: аааа еве шишти"
    - "2026-12-01 11:12 Бојана Салон: топол е!"
    - "2026-12-01 11:14 Me: 🙌"
    - "2026-12-01 11:17 Бојана Салон: јас ќе го украсам излогот до петок, имам идеја со бели гранки"
    - "2026-12-01 11:20 Me: само без оној Дедо Мраз што пее"
    - "2026-12-01 11:21 Бојана Салон: тој е легенда"
    - "2026-12-01 11:24 Me: тој е траума"
    - "2026-12-02 09:55 Бојана Салон: ќе го направиш распоредот за празниците до понеделник? да си знам за дома"
    - "2026-12-02 09:56 Me: да"
    - "2026-12-02 09:59 Бојана Салон: свекрва ми веќе планира сè"
    - "2026-12-02 10:01 Me: а ти?"
    - "2026-12-02 10:03 Бојана Салон: јас планирам да преживеам"
    - "2026-12-02 10:04 Me: 😂😂"
    - "2026-12-02 14:30 Me: добавувачот потврди, бланшот ќе го достави во петок"
    - "2026-12-02 14:33 Бојана Салон: ајде бе, на последна кутија сме"
    - "2026-12-02 14:34 Me: сите сакаат руси за Нова година"
    - "2026-12-02 14:35 Бојана Салон: а во јануари сите назад во кафеава"
    - "2026-12-03 12:05 Бојана Салон: <Media omitted>"
    - "2026-12-03 12:05 Бојана Салон: види го балајажот"
    - "2026-12-03 12:06 Me: уау Бојана"
    - "2026-12-03 12:06 Me: ова е најдобар досега"
    - "2026-12-03 12:08 Бојана Салон: 4 саати 🥲"
    - "2026-12-03 12:09 Бојана Салон: ќе го објавам на инстаграм вечерва"
    - "2026-12-03 12:11 Me: задолжително"
    - "2026-12-03 18:10 Бојана Салон: ми пиша девојката дека не сака да ја има на интернет, така да ништо од објавата"
    - "2026-12-03 18:13 Me: штета, ама нејзино право"
    - "2026-12-03 18:16 Бојана Салон: да"
    - "2026-12-04 09:15 Бојана Салон: гранките ги нема во цвеќара, излогот ќе го средам во вторник"
    - "2026-12-04 09:17 Me: ок"
    - "2026-12-04 13:00 Me: и бланшот се одложува, во понеделник ќе го донеле"
    - "2026-12-04 13:03 Бојана Салон: ма супер 🙄"
    - "2026-12-04 13:04 Me: на граница бил камионот"
    - "2026-12-04 13:06 Бојана Салон: секогаш е на граница"
    - "2026-12-05 16:20 Бојана Салон: 14 глави денес, нозете не ги чувствувам"
    - "2026-12-05 16:21 Me: јас 11 и една невеста"
    - "2026-12-05 16:23 Бојана Салон: невеста се брои за пет"
    - "2026-12-05 16:24 Me: тринаесеттата плата ќе ти ја уплатам на 21ви, да знаеш"
    - "2026-12-05 16:26 Бојана Салон: 😭❤️ најдобра газдарица"
    - "2026-12-05 16:27 Me: не ме викај газдарица"
    - "2026-12-07 10:15 Me: распоредот ќе ти го дадам во среда, уште две невести не потврдиле"
    - "2026-12-07 10:18 Бојана Салон: важи"
    - "2026-12-07 13:45 Бојана Салон: стигна бланшот, 12 кутии"
    - "2026-12-07 13:46 Me: конечно"
    - "2026-12-07 13:49 Бојана Салон: курирот пак ме праша дали шишаме мажи"
    - "2026-12-07 13:50 Me: трет пат 😄"
    - "2026-12-07 13:51 Бојана Салон: мислам дека не е до шишањето"
  expected:
    - {party: me, action: "јавам на домарот", source: 3, due: 2026-12-01, status: done}
    - {party: "Бојана Салон", action: "украсам излогот", source: 10, due: 2026-12-08, status: waiting}
    - {party: me, action: "направиш распоредот за празниците", source: 14, due: 2026-12-09, status: waiting}
    - {party: third_party, action: "бланшот ќе го достави", source: 20, due: 2026-12-07, status: done}
    - {party: "Бојана Салон", action: "објавам на инстаграм", source: 29, due: 2026-12-03, status: cancelled}
    - {party: me, action: "тринаесеттата плата ќе ти ја уплатам", source: 43, due: 2026-12-21, status: waiting}
