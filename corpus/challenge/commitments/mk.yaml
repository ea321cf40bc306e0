# Everyone here is invented. Model-written and model-labelled, without running the engine.
- id: challenge-mk-01
  language: mk
  category: act_vs_ignore
  difficulty: hard
  scenario: sarcasm_vs_promise
  tz: Europe/Skopje
  messages:
    - "2026-03-06 16:50 Влатко Шанк: ќе ми ги прокнижиш трите години до утре нели"
    - "2026-03-06 16:51 Me: секако, и ќе ти го платам данокот од мој џеб"
    - "2026-03-06 16:51 Me: и прозорците ќе ти ги измијам"
    - "2026-03-06 16:54 Влатко Шанк: знаев дека можам да сметам на тебе 😂"
    - "2026-03-06 16:55 Me: бегај"
  expected: []

- id: challenge-mk-02
  language: mk
  category: act_vs_ignore
  difficulty: hard
  scenario: sarcasm_vs_promise
  tz: Europe/Skopje
  messages:
    - "2026-05-12 12:10 Me: koga ke go zavrsis hodnikot"
    - "2026-05-12 12:11 Riste Moler: na kukovo leto"
    - "2026-05-12 12:13 Me: Riste"
    - "2026-05-12 12:14 Riste Moler: se zezam be. vo cetvrtok go zavrsuvam hodnikot, zbor"
    - "2026-05-12 12:15 Me: aj"
  expected:
    - {party: "Riste Moler", action: "zavrsuvam hodnikot", source: 3, due: 2026-05-14, status: waiting}

- id: challenge-mk-03
  language: mk
  category: act_vs_ignore
  difficulty: hard
  scenario: quoted_vs_own_promise
  tz: Europe/Skopje
  messages:
    - "2026-02-15 20:30 Јулија Сестра: го најдов стариот телефон, види што ми пишувал оној мајстор во 2021"
    - "2026-02-15 20:31 Јулија Сестра: „Госпоѓо утре ќе ви ја донесам вратата, сто посто“"
    - "2026-02-15 20:33 Me: хахаха и?"
    - "2026-02-15 20:36 Јулија Сестра: си купивме друга, тој е во Малта одамна"
    - "2026-02-15 20:39 Me: поради такви нас нè пцујат"
  expected: []

- id: challenge-mk-04
  language: mk
  category: act_vs_ignore
  difficulty: hard
  scenario: condition_met_vs_open
  tz: Europe/Skopje
  messages:
    - "2026-09-16 19:00 Goce Investitor: ako nekogas ja kupam taa parcela ke te zemam tebe za struja"
    - "2026-09-16 19:01 Me: a ako jas dobijam na loto ke ti ja napravam dzabe"
    - "2026-09-16 19:02 Goce Investitor: 😂 dogovoreno"
    - "2026-09-16 19:03 Goce Investitor: inace ne ja ni prodavaat"
  expected: []

- id: challenge-mk-05
  language: mk
  category: args_party
  difficulty: hard
  scenario: quoted_vs_own_promise
  tz: Europe/Skopje
  messages:
    - "2026-06-15 11:20 Me: Ви препраќам што ми пишаа од општина"
    - "2026-06-15 11:21 Me: „Почитувани, уверението за намена ќе го издадеме најдоцна до 19.06.“"
    - "2026-06-15 11:23 Дарко Купувач: Значи вие ништо не треба да правите?"
    - "2026-06-15 11:25 Me: Ништо, само ги чекаме"
  expected:
    - {party: third_party, action: "уверението за намена ќе го издадеме", source: 1, due: 2026-06-19, status: waiting}

- id: challenge-mk-06
  language: mk
  category: args_party
  difficulty: hard
  scenario: group_handover
  tz: Europe/Skopje
  messages:
    - "2026-10-26 09:00 Me: Кој ќе ги однесе пријавите во УЈП до среда?"
    - "2026-10-26 09:02 Мила: јас не стигам"
    - "2026-10-26 09:04 Сашо: можеби јас, не знам уште"
    - "2026-10-26 09:06 Арбен: остај Сашо, јас ги носам, и онака сум таму"
    - "2026-10-26 09:08 Сашо: фала ти"
    - "2026-10-26 09:11 Мила: кој го испи млекото од фрижидер"
  expected:
    - {party: "Арбен", action: "однесе пријавите во УЈП", source: 0, due: 2026-10-28, status: waiting}

- id: challenge-mk-07
  language: mk
  category: args_party
  difficulty: hard
  scenario: group_handover
  tz: Europe/Skopje
  messages:
    - "2026-04-23 17:40 Tina: jas ke gi naracam iglite, a ke go platam i internetot utre"
    - "2026-04-23 17:41 Vane: a jas ke sedam i ke bidam ubav"
    - "2026-04-23 17:44 Me: kako i sekogas Vane"
    - "2026-04-24 10:05 Vane: Tina, gledam internetot si go platila, stigna potvrda na mejl"
    - "2026-04-24 10:07 Tina: da. za iglite sajtot ne raboti, ke bide vo ponedelnik"
  expected:
    - {party: "Tina", action: "naracam iglite", source: 0, due: 2026-04-27, status: waiting}
    - {party: "Tina", action: "platam internetot", source: 0, due: 2026-04-24, status: done}

- id: challenge-mk-08
  language: mk
  category: args_party
  difficulty: hard
  scenario: quoted_vs_own_promise
  tz: Europe/Skopje
  messages:
    - "2026-07-08 13:15 Ленка Поповска: Вие рековте „ќе ви го вратам депозитот“"
    - "2026-07-08 13:16 Me: Не, реков дека депозит не се враќа ако се откаже истиот ден. Стои и во пораката"
    - "2026-07-08 13:17 Ленка Поповска: Јас така разбрав"
    - "2026-07-08 13:20 Me: Жал ми е, но нема да го вратам"
  expected: []

- id: challenge-mk-09
  language: mk
  category: args_deadline
  difficulty: hard
  scenario: condition_met_vs_open
  tz: Europe/Skopje
  messages:
    - "2026-01-19 10:15 Me: Штом стигне одобрението ќе ви го пратам договорот на читање"
    - "2026-01-19 10:16 Мартина Кредит: Важи"
    - "2026-01-22 15:30 Me: Одобрено е! Значи договорот го имате утре до 12"
    - "2026-01-22 15:33 Мартина Кредит: 🥳🥳"
  expected:
    - {party: me, action: "пратам договорот на читање", source: 0, due: "2026-01-23 12:00", status: waiting}

- id: challenge-mk-10
  language: mk
  category: args_deadline
  difficulty: hard
  scenario: corrected_date
  tz: Europe/Skopje
  messages:
    - "2026-09-18 22:15 Kosta Bravar: ogradata ja nosam vo vtornik"
    - "2026-09-18 22:15 Kosta Bravar: *sreda"
    - "2026-09-18 22:15 Kosta Bravar: ne cekaj, vo sreda sum na pogreb vo Prilep. den posle toa"
    - "2026-09-18 22:17 Me: znaci cetvrtok"
    - "2026-09-18 22:18 Kosta Bravar: da"
  expected:
    - {party: "Kosta Bravar", action: "ogradata ja nosam", source: 0, due: 2026-09-24, status: waiting}

- id: challenge-mk-11
  language: mk
  category: args_deadline
  difficulty: hard
  scenario: corrected_date
  tz: Europe/Skopje
  messages:
    - "2026-11-03 09:25 Me: Колега, ќе ми напишете ли мислење за пациентката со синусот? Контролата ѝ е на 17ти"
    - "2026-11-03 09:26 Д-р Пеев: Од 9ти сум на конгрес. Ќе го имате последниот работен ден пред да тргнам, в петок"
    - "2026-11-03 09:27 Me: Одлично"
  expected:
    - {party: "Д-р Пеев", action: "напишете мислење за пациентката", source: 0, due: 2026-11-06, status: waiting}

- id: challenge-mk-12
  language: mk
  category: args_required_action
  difficulty: hard
  scenario: condition_met_vs_open
  tz: Europe/Skopje
  messages:
    - "2026-03-30 07:30 Me: ако не врне во среда ќе ги наместам олуците"
    - "2026-03-30 07:32 Стевче Кров: добро"
    - "2026-03-31 19:00 Me: прогнозата е чиста, утре сум горе сигурно"
    - "2026-03-31 19:02 Стевче Кров: да ти сварам кафе или ќе носиш термос 😄"
    - "2026-03-31 19:03 Me: хаха без шеќер го пијам"
  expected:
    - {party: me, action: "наместам олуците", source: 0, due: 2026-04-01, status: waiting}

- id: challenge-mk-13
  language: mk
  category: args_required_action
  difficulty: hard
  scenario: sarcasm_vs_promise
  tz: Europe/Skopje
  messages:
    - "2026-10-14 16:05 Me: pak nema toner"
    - "2026-10-14 16:06 Nina Asistent: ke go nacrtam so flomaster sekoj izvestaj, nema gajle 🙃 aj seriozno, utre ke zemam toner od Bunjakovec"
    - "2026-10-14 16:07 Me: fala Nina"
  expected:
    - {party: "Nina Asistent", action: "zemam toner", source: 1, due: 2026-10-15, status: waiting}

- id: challenge-mk-14
  language: mk
  category: lifecycle_update_vs_new
  difficulty: hard
  scenario: reopened_vs_closed
  tz: Europe/Skopje
  messages:
    - "2026-05-04 10:00 Методија Фирма: Ќе го пратам билансот денес"
    - "2026-05-04 14:20 Методија Фирма: <Media omitted>"
    - "2026-05-04 14:23 Me: фала"
    - "2026-05-05 09:05 Me: Методија ова е билансот од 2024, не лански"
    - "2026-05-05 09:06 Методија Фирма: Уф. Вистинскиот го праќам утре, не сум во канцеларија"
  expected:
    - {party: "Методија Фирма", action: "пратам билансот", source: 0, due: 2026-05-06, status: waiting}

- id: challenge-mk-15
  language: mk
  category: lifecycle_update_vs_new
  difficulty: hard
  scenario: reopened_vs_closed
  tz: Europe/Skopje
  messages:
    - "2026-08-11 11:30 Me: ke vi ja napravam policata za vitrinata do sabota"
    - "2026-08-12 09:40 Vesna Torti: ne pravete ja, mazot mi rece sam ke ja sklopel"
    - "2026-08-12 09:41 Me: ok"
    - "2026-08-14 18:50 Vesna Torti: se iseče i se otkaza 🙄 sepak napravete ja ve molam"
    - "2026-08-14 18:51 Me: haha vazi, ama sega do vtornik"
  expected:
    - {party: me, action: "napravam policata za vitrinata", source: 0, due: 2026-08-18, status: waiting}

- id: challenge-mk-16
  language: mk
  category: lifecycle_completion
  difficulty: hard
  scenario: implicit_delivery
  tz: Europe/Skopje
  messages:
    - "2026-02-26 09:10 Me: Огнен, прати ми ја жиро сметката за поврат"
    - "2026-02-26 09:12 Огнен Клиент: ќе ти пратам, дома ми е картичката"
    - "2026-02-26 18:45 Огнен Клиент: 300-0000000000-00"
    - "2026-02-26 18:45 Огнен Клиент: инаку го гледаше ли Пелистер"
    - "2026-02-26 18:46 Me: го гледав за жал"
  expected:
    - {party: "Огнен Клиент", action: "прати жиро сметката за поврат", source: 0, due: null, status: done}

- id: challenge-mk-17
  language: mk
  category: lifecycle_completion
  difficulty: hard
  scenario: implicit_delivery
  tz: Europe/Skopje
  messages:
    - "2026-11-23 17:30 Sneza Ordinacija: utre ke ti go ostavam klucot od magacinot kaj portirot"
    - "2026-11-23 17:31 Me: ok"
    - "2026-11-24 09:15 Me: vnatre sum, klucot malku zaglavuva ama otvori"
    - "2026-11-24 09:15 Me: lele kolku kutii imate tuka"
    - "2026-11-24 09:17 Sneza Ordinacija: ne gledaj 🙈"
  expected:
    - {party: "Sneza Ordinacija", action: "ostavam klucot od magacinot kaj portirot", source: 0, due: 2026-11-24, status: done}

- id: challenge-mk-18
  language: mk
  category: lifecycle_completion
  difficulty: hard
  scenario: reopened_vs_closed
  tz: Europe/Skopje
  messages:
    - "2026-12-16 11:00 Живко Станар: кирија за локалот ќе уплатам денес"
    - "2026-12-16 15:00 Живко Станар: уплатено"
    - "2026-12-17 09:30 Me: кај мене ништо нема"
    - "2026-12-17 10:12 Живко Станар: ми ги вратила банката, сум згрешил една цифра"
    - "2026-12-17 10:13 Живко Станар: срамота 🤦"
    - "2026-12-17 10:14 Me: се случува"
  expected:
    - {party: "Живко Станар", action: "кирија за локалот ќе уплатам", source: 0, due: 2026-12-16, status: waiting}
