- id: dev-mk-001
  language: mk
  category: act_vs_ignore
  difficulty: easy
  scenario: promise_vs_pleasantry
  tz: Europe/Skopje
  messages:
    - "2026-03-09 11:06 Me: Утре ќе ви ја пратам фактурата за сервисот"
    - "2026-03-09 11:17 Љупчо: Важи, фала"
  expected:
    - {party: me, action: "пратам фактурата за сервисот", source: 0, due: 2026-03-10, status: waiting}
- id: dev-mk-002
  language: mk
  category: act_vs_ignore
  difficulty: medium
  scenario: promise_vs_vague_idea
  tz: Europe/Skopje
  messages:
    - "2026-11-03 11:42 Кики: mora nekoj den da sedneme na kafe da smislime nesto zaedno"
    - "2026-11-03 11:50 Me: epa da, ke se cueme"
    - "2026-11-03 11:59 Кики: ajde 😘"
  expected: []
- id: dev-mk-003
  language: mk
  category: act_vs_ignore
  difficulty: hard
  scenario: promise_vs_sarcasm
  tz: Europe/Skopje
  messages:
    - "2026-07-08 10:44 Трајче: Мајсторе ќе може цел кров до утре?"
    - "2026-07-08 10:48 Me: Како не, и кула ќе ти изѕидам попат"
    - "2026-07-08 10:52 Трајче: хахах арно де разбрав"
  expected: []
- id: dev-mk-004
  language: mk
  category: act_vs_ignore
  difficulty: hard
  scenario: promise_vs_sarcasm
  tz: Europe/Skopje
  messages:
    - "2026-06-18 09:53 Цвета: Чешмава пак капе, цела ноќ не спиев"
    - "2026-06-18 10:05 Me: не берете гајле тетка Цвето"
    - "2026-06-18 10:05 Me: утре гумичката е сменета, моја грижа"
  expected:
    - {party: me, action: "смени гумичката", source: 2, due: 2026-06-19, status: waiting}
- id: dev-mk-005
  language: mk
  category: args_deadline
  difficulty: easy
  scenario: deadline_vs_mentioned_date
  tz: Europe/Skopje
  messages:
    - "2026-03-09 10:03 Г-ѓа Стојаноска: Почитувани, уплатата ќе ја извршам на 20 март."
    - "2026-03-09 10:17 Me: Ви благодарам."
  expected:
    - {party: "Г-ѓа Стојаноска", action: "извршам уплатата", source: 0, due: 2026-03-20, status: waiting}
- id: dev-mk-006
  language: mk
  category: args_deadline
  difficulty: medium
  scenario: relative_vs_calendar_date
  tz: Europe/Skopje
  messages:
    - "2026-02-02 08:04 Дарко: so e so ponudata"
    - "2026-02-02 08:15 Me: zadutre ja imas na mail"
    - "2026-02-02 08:27 Дарко: top"
  expected:
    - {party: me, action: "ponudata na mail", source: 1, due: 2026-02-04, status: waiting}
- id: dev-mk-007
  language: mk
  category: args_deadline
  difficulty: hard
  scenario: anchored_vs_mentioned_date
  tz: Europe/Skopje
  messages:
    - "2026-06-09 11:10 Адв. Ристов: Рочиштето е во петок. Полномошното ми треба еден ден претходно."
    - "2026-06-09 11:11 Me: Ќе го имате."
  expected:
    - {party: me, action: "полномошното за рочиштето", source: 0, due: 2026-06-11, status: waiting}
- id: dev-mk-008
  language: mk
  category: args_deadline
  difficulty: easy
  scenario: deadline_vs_mentioned_date
  tz: Europe/Skopje
  messages:
    - "2026-01-30 11:55 Сања: До колку работите во сабота?"
    - "2026-01-30 12:04 Me: До два, недела не работиме"
  expected: []
- id: dev-mk-009
  language: mk
  category: args_party
  difficulty: easy
  scenario: owner_vs_contact_owes
  tz: Europe/Skopje
  messages:
    - "2026-11-04 10:38 Me: Ќе ја донесеш скалата утре?"
    - "2026-11-04 10:42 Гоце: Да, ќе ја донесам"
  expected:
    - {party: "Гоце", action: "донесеш скалата", source: 0, due: 2026-11-05, status: waiting}
- id: dev-mk-010
  language: mk
  category: args_party
  difficulty: medium
  scenario: volunteer_vs_asked_member
  tz: Europe/Skopje
  messages:
    - "2026-11-16 10:02 Me: кој ќе ги земе гајбите од пазар во среда"
    - "2026-11-16 10:10 Миле: јас не можам, на нива сум"
    - "2026-11-16 10:13 Бојана: јас ќе ги земам"
  expected:
    - {party: "Бојана", action: "земе гајбите од пазар", source: 0, due: 2026-11-18, status: waiting}
- id: dev-mk-011
  language: mk
  category: args_party
  difficulty: medium
  scenario: own_vs_outside_party
  tz: Europe/Skopje
  messages:
    - "2026-02-03 10:28 Зоран: Нешто за имотниот лист?"
    - "2026-02-03 10:29 Me: Од катастар ветија дека ќе го издадат во петок, нив ги чекам"
  expected:
    - {party: third_party, action: "катастар го издадат имотниот лист", source: 1, due: 2026-02-06, status: waiting}
- id: dev-mk-012
  language: mk
  category: args_party
  difficulty: hard
  scenario: outside_promise_vs_hearsay
  tz: Europe/Skopje
  messages:
    - "2026-06-11 10:21 Ванчо: зетот три години вика ќе ми ја среди оградата"
    - "2026-06-11 10:30 Me: ќе ја среди, на куково лето"
    - "2026-06-11 10:36 Ванчо: е токму така"
  expected: []
- id: dev-mk-013
  language: mk
  category: args_required_action
  difficulty: easy
  scenario: promise_vs_advice
  tz: Europe/Skopje
  messages:
    - "2026-03-09 08:56 Me: Во четврток ќе ви ги сменам гумите"
    - "2026-03-09 09:01 Елена: Одлично"
  expected:
    - {party: me, action: "сменам гумите", source: 0, due: 2026-03-12, status: waiting}
- id: dev-mk-014
  language: mk
  category: args_required_action
  difficulty: medium
  scenario: one_action_vs_two
  tz: Europe/Skopje
  messages:
    - "2026-03-11 10:11 Me: denes ke se javam vo banka a vo petok ke ti go pratam bilansot"
    - "2026-03-11 10:12 Игор: fala ti mnogu"
  expected:
    - {party: me, action: "se javam vo banka", source: 0, due: 2026-03-11, status: waiting}
    - {party: me, action: "pratam bilansot", source: 0, due: 2026-03-13, status: waiting}
- id: dev-mk-015
  language: mk
  category: args_required_action
  difficulty: hard
  scenario: accepted_vs_refused_request
  tz: Europe/Skopje
  messages:
    - "2026-06-16 11:05 Маре: Ќе ми го сошиеш фустанот до сабота?"
    - "2026-06-16 11:13 Me: Нема шанси душо"
    - "2026-06-16 11:14 Me: ама мостри од штофот ќе ти пуштам утре"
    - "2026-06-16 11:23 Маре: ај добро"
  expected:
    - {party: me, action: "пуштам мостри од штофот", source: 2, due: 2026-06-17, status: waiting}
- id: dev-mk-016
  language: mk
  category: args_required_action
  difficulty: medium
  scenario: promise_vs_advice
  tz: Europe/Skopje
  messages:
    - "2026-11-06 09:15 Томе: кога се кастри лозата"
    - "2026-11-06 09:24 Me: обично кон крај на зима, на две-три окца се остава"
    - "2026-11-06 09:37 Томе: аха, само прашувам"
  expected: []
- id: dev-mk-017
  language: mk
  category: lifecycle_completion
  difficulty: easy
  scenario: delivered_vs_unpromised
  tz: Europe/Skopje
  messages:
    - "2026-01-19 08:16 Me: Ќе ви го пратам преводот денес"
    - "2026-01-19 15:05 Me: <Media omitted>"
    - "2026-01-19 15:08 Нада: Го добив, благодарам"
  expected:
    - {party: me, action: "пратам преводот", source: 0, due: 2026-01-19, status: done}
- id: dev-mk-018
  language: mk
  category: lifecycle_completion
  difficulty: medium
  scenario: progress_vs_done
  tz: Europe/Skopje
  messages:
    - "2026-07-07 08:25 Me: плакарот ќе го завршам до петок"
    - "2026-07-09 09:19 Филип: како оди"
    - "2026-07-09 09:24 Me: при крај сум, уште вратите"
  expected:
    - {party: me, action: "завршам плакарот", source: 0, due: 2026-07-10, status: waiting}
- id: dev-mk-019
  language: mk
  category: lifecycle_completion
  difficulty: hard
  scenario: partial_vs_full_delivery
  tz: Europe/Skopje
  messages:
    - "2026-11-04 09:05 Me: prati mi licna karta i dogovorot"
    - "2026-11-04 09:15 Стефан: vecer ti gi prakjam"
    - "2026-11-04 20:33 Стефан: <Media omitted>"
    - "2026-11-04 20:33 Стефан: eve licnata, dogovorot ne mozam da go najdam"
  expected:
    - {party: "Стефан", action: "prati licna karta i dogovorot", source: 0, due: 2026-11-04, status: waiting}
- id: dev-mk-020
  language: mk
  category: lifecycle_completion
  difficulty: easy
  scenario: delivered_vs_unpromised
  tz: Europe/Skopje
  messages:
    - "2026-11-05 11:48 Me: Патем, го исчистив и филтерот додека бев таму"
    - "2026-11-05 11:54 Лиле: Леле фала многу"
  expected: []
- id: dev-mk-021
  language: mk
  category: lifecycle_completion
  difficulty: hard
  scenario: cancelled_vs_postponed
  tz: Europe/Skopje
  messages:
    - "2026-11-16 11:09 Коле: Дрвата ќе ти и дотерам в среда"
    - "2026-11-17 11:39 Me: Коле остај, брат ми ми донесе пет кубика"
    - "2026-11-17 11:50 Коле: арно, здравје"
  expected:
    - {party: "Коле", action: "дотерам дрвата", source: 0, due: 2026-11-18, status: cancelled}
- id: dev-mk-022
  language: mk
  category: lifecycle_update_vs_new
  difficulty: easy
  scenario: new_date_vs_second_item
  tz: Europe/Skopje
  messages:
    - "2026-02-03 08:52 Ана: Киријата ќе ја платам во четврток"
    - "2026-02-05 14:32 Ана: Извинете, ќе ја платам во понеделник, доцни платата"
    - "2026-02-05 14:43 Me: Во ред"
  expected:
    - {party: "Ана", action: "платам киријата", source: 0, due: 2026-02-09, status: waiting}
- id: dev-mk-023
  language: mk
  category: lifecycle_update_vs_new
  difficulty: medium
  scenario: new_date_vs_second_item
  tz: Europe/Skopje
  messages:
    - "2026-07-06 09:58 Me: slikite ke ti gi pratam vo sreda"
    - "2026-07-08 13:32 Me: sepak petok, sori. a albumot ke go ispecatam drugata nedela"
    - "2026-07-08 13:42 Теа: okej"
  expected:
    - {party: me, action: "pratam slikite", source: 0, due: 2026-07-10, status: waiting}
    - {party: me, action: "ispecatam albumot", source: 1, due: 2026-07-17, status: waiting}
- id: dev-mk-024
  language: mk
  category: lifecycle_update_vs_new
  difficulty: hard
  scenario: new_date_vs_second_item
  tz: Europe/Skopje
  messages:
    - "2026-01-21 09:05 Бобан: парите утре ти ги носам"
    - "2026-01-22 09:02 Бобан: абе батка"
    - "2026-01-22 09:02 Бобан: сабота да биде?"
    - "2026-01-22 09:13 Me: ај сабота ама последно"
  expected:
    - {party: "Бобан", action: "носам парите", source: 0, due: 2026-01-24, status: waiting}
- id: dev-mk-025
  language: mk
  category: lifecycle_update_vs_new
  difficulty: medium
  scenario: new_date_vs_unrelated_news
  tz: Europe/Skopje
  messages:
    - "2026-06-18 08:24 Весна: Саемот пак го одложиле, за следниот месец"
    - "2026-06-18 08:38 Me: Прво вторник па петок па сега ова. Сигурно ќе го откажат"
  expected: []
- id: dev-mk-026
  language: mk
  category: args_required_action
  difficulty: medium
  scenario: one_action_vs_two
  tz: Europe/Skopje
  messages:
    - "2026-11-20 09:11 Stevo Melburn: Ke ti pratam slika od licnata, izvodot i polnomoshnoto over the weekend"
    - "2026-11-20 09:12 Me: Сите три да се читливи, те молам"
    - "2026-11-20 09:14 Stevo Melburn: No worries"
  expected:
    - {party: "Stevo Melburn", action: "pratam slika od licnata, izvodot i polnomoshnoto", source: 0, due: 2026-11-22, status: waiting}
- id: dev-mk-027
  language: mk
  category: args_required_action
  difficulty: hard
  scenario: promise_vs_advice
  tz: Europe/Skopje
  messages:
    - "2026-03-11 17:13 Мајстор Трпе: ако те прашаат како се вади скршен шраф прво го дупчиш на средина после му ставаш лев навој и полека вртиш а ако не иде го грееш"
    - "2026-03-11 17:17 Me: Така и направив пред малку, излезе"
    - "2026-03-11 17:19 Мајстор Трпе: е гледаш дека не ти требам"
    - "2026-03-11 17:21 Me: Ми требаш за муабет"
  expected: []
- id: dev-mk-028
  language: mk
  category: lifecycle_update_vs_new
  difficulty: hard
  scenario: new_date_vs_second_item
  tz: Europe/Skopje
  messages:
    - "2026-03-09 08:11 Мајстор Трпе: ќе ти направам две полици за алатот до петок од тој винклот што ми остана"
    - "2026-03-09 08:13 Me: Супер"
    - "2026-03-11 12:23 Me: Трпе, може три наместо две?"
    - "2026-03-11 12:24 Мајстор Трпе: може и три ама тогаш сабота да не се лажеме"
    - "2026-03-11 12:26 Me: Сабота нека биде"
    - "2026-03-12 18:15 Мајстор Трпе: заборавив да ти кажам винклот е малку рѓосан ама не му пречи"
  expected:
    - {party: "Мајстор Трпе", action: "направам три полици за алатот", source: 0, due: 2026-03-14, status: waiting}
- id: dev-mk-029
  language: mk
  category: args_deadline
  difficulty: easy
  scenario: deadline_vs_mentioned_date
  tz: Europe/Skopje
  messages:
    - "2026-06-24 09:22 Stevo Melburn: Kolku e saatot kaj vas? Da ne te budam"
    - "2026-06-24 09:28 Me: Devet i nesto, sreda sabajle"
    - "2026-06-24 09:31 Stevo Melburn: Good, sekogash greshim so vremeto"
  expected: []
- id: dev-mk-030
  language: mk
  category: args_deadline
  difficulty: hard
  scenario: anchored_vs_mentioned_date
  tz: Europe/Skopje
  messages:
    - "2026-07-21 09:17 Мајстор Трпе: за оградата ме прашуваше види оваа недела сум во Прилеп идната имам една скала да завршам ама до Илинден ќе ти ја наместам тоа да си го знаеш на Илинден ќе пиеме зад нова ограда"
    - "2026-07-21 09:18 Me: Те држам за збор"
    - "2026-07-21 09:21 Мајстор Трпе: мојот збор е железо"
  expected:
    - {party: "Мајстор Трпе", action: "наместам оградата", source: 0, due: 2026-08-02, status: waiting}
- id: dev-mk-031
  language: mk
  category: act_vs_ignore
  difficulty: medium
  scenario: promise_vs_vague_idea
  tz: Europe/Skopje
  messages:
    - "2026-01-21 20:20 Stevo Melburn: Zdravo bratuched, ovde 38 stepeni, kako e doma?"
    - "2026-01-21 20:24 Me: Кај нас магла, не се гледа Водно"
    - "2026-01-21 20:25 Stevo Melburn: Eh koga ke odam vo penzija ke si kupam kukja vo Ohrid i ke te vozam so kajche sekoj den mate"
    - "2026-01-21 20:26 Me: Тоа го зборуваш од деведесет и осма"
    - "2026-01-21 20:27 Stevo Melburn: One day, one day"
  expected: []
- id: dev-mk-032
  language: mk
  category: args_party
  difficulty: hard
  scenario: request_vs_information_question
  tz: Europe/Skopje
  messages:
    - "2026-11-06 14:23 Žarko Špedicija: Koj ḱe go potpiše CMR-ot, ti ili magacionerot?"
    - "2026-11-06 14:29 Me: По правило тој што товари"
    - "2026-11-06 14:35 Žarko Špedicija: A koj obično tovari kaj vas?"
    - "2026-11-06 14:41 Me: Кој ќе се затекне. Зошто?"
    - "2026-11-06 14:44 Žarko Špedicija: Ništo, obučuvam nov kolega pa mu davam primer za haos"
  expected: []
- id: dev-mk-033
  language: mk
  category: act_vs_ignore
  difficulty: hard
  scenario: promise_vs_hedge
  tz: Europe/Skopje
  messages:
    - "2026-11-05 18:04 Проф. Китановски: Почитуван, размислував дали да нарачам уште еден костум, темносин."
    - "2026-11-05 18:10 Me: Имам прекрасен штоф, да ви одвојам три метри?"
    - "2026-11-05 18:11 Проф. Китановски: Немојте засега. Не е исклучено да се решам наесен, доколку дозволи пензијата."
    - "2026-11-05 18:14 Me: Како ќе кажете, професоре"
    - "2026-11-05 18:18 Проф. Китановски: Ви благодарам на трпението."
  expected: []
- id: dev-mk-034
  language: mk
  category: args_party
  difficulty: medium
  scenario: volunteer_vs_asked_member
  tz: Europe/Skopje
  messages:
    - "2026-01-22 09:02 Me: За саемот: треба некој да ги земе чашите од магацин во петок"
    - "2026-01-22 09:03 Vane Kavadarci: Jas sum na prskanje cel den"
    - "2026-01-22 09:09 Mia: jas nemam kola :("
    - "2026-01-22 09:10 Žarko Špedicija: Dobro, pak Žarko. Ḱe gi zemam"
    - "2026-01-22 09:13 Me: Фала ти"
  expected:
    - {party: "Žarko Špedicija", action: "земе чашите од магацин", source: 0, due: 2026-01-23, status: waiting}
- id: dev-mk-035
  language: mk
  category: args_party
  difficulty: easy
  scenario: request_vs_information_question
  tz: Europe/Skopje
  messages:
    - "2026-02-06 12:09 Mia: koj donese burek?? 😍"
    - "2026-02-06 12:10 Goko: jas"
    - "2026-02-06 12:12 Me: Со сирење или со месо?"
    - "2026-02-06 12:15 Goko: meso"
    - "2026-02-06 12:19 Mia: zivotot mi e spasen"
  expected: []
- id: dev-mk-036
  language: mk
  category: args_required_action
  difficulty: hard
  scenario: stated_vs_implied_action
  tz: Europe/Skopje
  messages:
    - "2026-10-19 14:18 Д-р Наумова: Ова е третата навлака со погрешна боја."
    - "2026-10-19 14:20 Me: Имате право. Новата керамика пече потемно"
    - "2026-10-19 14:21 Д-р Наумова: И?"
    - "2026-10-19 14:27 Me: Ќе ја работам одново, без наплата"
    - "2026-10-19 14:33 Д-р Наумова: Не ми требаат извинувања, ми треба заб."
    - "2026-10-19 14:34 Me: Ќе го добиете"
  expected:
    - {party: me, action: "работам навлака одново", source: 3, due: null, status: waiting}
- id: dev-mk-037
  language: mk
  category: args_required_action
  difficulty: easy
  scenario: stated_vs_implied_action
  tz: Europe/Skopje
  messages:
    - "2026-01-28 14:18 Проф. Китановски: Ракавите на сакото ми се чинат малку долги."
    - "2026-01-28 14:20 Me: Ќе ги скратам за два сантиметра"
    - "2026-01-28 14:26 Проф. Китановски: Токму толку и мислев. Ви благодарам."
  expected:
    - {party: me, action: "скратам ракавите на сакото", source: 1, due: null, status: waiting}
- id: dev-mk-038
  language: mk
  category: args_required_action
  difficulty: easy
  scenario: delivered_vs_unpromised
  tz: Europe/Skopje
  messages:
    - "2026-08-18 08:06 Me: Гоко, смени го маслото на белата шкода денес"
    - "2026-08-18 08:07 Goko: ok"
    - "2026-08-18 11:20 Goko: smeneto"
    - "2026-08-18 11:21 Me: Браво"
  expected:
    - {party: "Goko", action: "смени маслото на белата шкода", source: 0, due: 2026-08-18, status: done}
- id: dev-mk-039
  language: mk
  category: args_deadline
  difficulty: medium
  scenario: deadline_vs_mentioned_date
  tz: Europe/Skopje
  messages:
    - "2026-10-08 12:22 Mia: dali 11 oktomvri se pagja vo nedela? togas ponedelnik e neraboten?"
    - "2026-10-08 12:24 Me: Да, се префрла на понеделник"
    - "2026-10-08 12:25 Mia: yesss dolg vikend"
    - "2026-10-08 12:27 Me: Немој многу да се радуваш"
  expected: []
- id: dev-mk-040
  language: mk
  category: args_required_action
  difficulty: medium
  scenario: one_action_vs_two
  tz: Europe/Skopje
  messages:
    - "2026-08-17 10:06 Simona asistent: Za Viena: kje rezervirate dva bileta denes? I vaucherot za hotel do sreda?"
    - "2026-08-17 10:07 Me: Да, и двете"
    - "2026-08-17 10:09 Simona asistent: Direktorot saka do prozorec"
    - "2026-08-17 10:11 Me: Знам, 14А како секогаш"
  expected:
    - {party: me, action: "rezervirate dva bileta za Viena", source: 0, due: 2026-08-17, status: waiting}
    - {party: me, action: "vaucherot za hotel", source: 0, due: 2026-08-19, status: waiting}
- id: dev-mk-041
  language: mk
  category: lifecycle_completion
  difficulty: medium
  scenario: implied_vs_stated_completion
  tz: Europe/Skopje
  messages:
    - "2026-02-19 09:09 Билјана Комерцијална: Картичката ќе Ви ја деблокирам во текот на денот."
    - "2026-02-19 09:15 Me: Ве молам, стојам со полн резервоар на пумпа"
    - "2026-02-19 10:06 Me: Помина плаќањето, работи! Фала"
    - "2026-02-19 10:07 Билјана Комерцијална: Ни беше задоволство."
  expected:
    - {party: "Билјана Комерцијална", action: "деблокирам картичката", source: 0, due: 2026-02-19, status: done}
- id: dev-mk-042
  language: mk
  category: lifecycle_completion
  difficulty: easy
  scenario: delivered_vs_unpromised
  tz: Europe/Skopje
  messages:
    - "2026-09-26 12:01 Тетка Цвета: Го свариф ајварот, четириесет тегли"
    - "2026-09-26 12:07 Me: Машала! Сама?"
    - "2026-09-26 12:10 Тетка Цвета: Со снаата. Готово е за годинава"
  expected: []
- id: dev-mk-043
  language: mk
  category: act_vs_ignore
  difficulty: hard
  scenario: promise_vs_sarcasm
  tz: Europe/Skopje
  messages:
    - "2026-01-21 12:17 Ajse Tekstil: Komsu, ti ima masina za dupki za kopce? Moja umre"
    - "2026-01-21 12:21 Me: Imam. Kolku kosuli se?"
    - "2026-01-21 12:23 Ajse Tekstil: Dvanaeset. Ti moze napravi za mene do sabota? Mnogu sram mi e"
    - "2026-01-21 12:24 Me: Kakov sram, ti mene sto pati si me spasila. Smetaj deka e gotovo"
    - "2026-01-21 12:30 Ajse Tekstil: Allah razi olsun"
  expected:
    - {party: me, action: "napravi dupki za kopce na dvanaeset kosuli", source: 2, due: 2026-01-24, status: waiting}
- id: dev-mk-044
  language: mk
  category: args_party
  difficulty: hard
  scenario: own_vs_outside_party
  tz: Europe/Skopje
  messages:
    - "2026-06-11 13:20 Simona asistent: Direktorot kazha deka fakturata kje ja plati Tehnomont, ne nie. Tie se domakjini."
    - "2026-06-11 13:24 Me: Тие знаат за тоа?"
    - "2026-06-11 13:25 Simona asistent: Da, nivnata Lidija potvrdi, Tehnomont plakja vo sreda"
    - "2026-06-11 13:26 Me: Добро, од нив очекувам тогаш"
    - "2026-06-11 13:28 Simona asistent: Tnx"
  expected:
    - {party: third_party, action: "Tehnomont plati fakturata", source: 0, due: 2026-06-17, status: waiting}
- id: dev-mk-045
  language: mk
  category: act_vs_ignore
  difficulty: easy
  scenario: promise_vs_forecast
  tz: Europe/Skopje
  messages:
    - "2026-07-19 19:08 Goko: gledas?"
    - "2026-07-19 19:09 Me: Gledam, 2:0 za Vardar"
    - "2026-07-19 19:13 Goko: konecno"
    - "2026-07-19 19:16 Me: Ne fali gi, ima uste 20 minuti"
  expected: []
- id: dev-mk-046
  language: mk
  category: lifecycle_update_vs_new
  difficulty: hard
  scenario: new_date_vs_repeated_promise
  tz: Europe/Skopje
  messages:
    - "2026-01-20 20:18 Stevo Melburn: Ke ti pratam 300 dolari za kartata na mama, Western Union, vo cetvrtok"
    - "2026-01-20 20:24 Me: Важи"
    - "2026-01-21 08:15 Stevo Melburn: Mozebi podobro da pochekam drugata nedela, kursot e rubbish"
    - "2026-01-21 08:19 Me: Резервацијата паѓа во петок, Стево"
    - "2026-01-21 08:23 Stevo Melburn: Ah ok ok, ostanuva kako shto rekov"
  expected:
    - {party: "Stevo Melburn", action: "pratam 300 dolari za kartata", source: 0, due: 2026-01-22, status: waiting}
- id: dev-mk-047
  language: mk
  category: lifecycle_completion
  difficulty: hard
  scenario: implied_vs_stated_completion
  tz: Europe/Skopje
  messages:
    - "2026-07-14 08:19 Vane Kavadarci: Ke ti go vratam atomizerot do sreda, i ke ti ja ispratam smetkata za grozjeto do petok"
    - "2026-07-14 08:22 Me: Vazi Vane"
    - "2026-07-15 17:21 Me: Mia, dojde li Vane?"
    - "2026-07-15 17:24 Mia: da, ostavi nekoja crvena masina so ventilator vo dvor"
    - "2026-07-15 17:27 Me: Toa e toa. A hartija nekoja?"
    - "2026-07-15 17:33 Mia: ne"
    - "2026-07-15 17:34 Vane Kavadarci: Smetkata ja pisuva zenata, na pola e"
  expected:
    - {party: "Vane Kavadarci", action: "vratam atomizerot", source: 0, due: 2026-07-15, status: done}
    - {party: "Vane Kavadarci", action: "ispratam smetkata za grozjeto", source: 0, due: 2026-07-17, status: waiting}
- id: dev-mk-048
  language: mk
  category: args_deadline
  difficulty: medium
  scenario: deadline_vs_mentioned_date
  tz: Europe/Skopje
  messages:
    - "2026-06-16 10:01 Проф. Китановски: Остатокот од аранжманот ќе го уплатам на први јули, штом ќе легне пензијата."
    - "2026-06-16 10:02 Me: Нема проблем, поаѓањето е дури на 18-ти"
    - "2026-06-16 10:06 Проф. Китановски: Не сакам да останам должен никому."
  expected:
    - {party: "Проф. Китановски", action: "уплатам остатокот од аранжманот", source: 0, due: 2026-07-01, status: waiting}
- id: dev-mk-049
  language: mk
  category: act_vs_ignore
  difficulty: easy
  scenario: promise_vs_pleasantry
  tz: Europe/Skopje
  messages:
    - "2026-11-16 10:19 Тетка Цвета: Чедо, ми го стесна здолништето ко за невеста"
    - "2026-11-16 10:20 Me: Да го носиш со здравје, тетка Цвето"
    - "2026-11-16 10:21 Тетка Цвета: Сите во црква ме прашаа кај сум го шила"
    - "2026-11-16 10:25 Me: Е тоа ми е најубава реклама"
  expected: []
- id: dev-mk-050
  language: mk
  category: lifecycle_update_vs_new
  difficulty: hard
  scenario: new_date_vs_unrelated_news
  tz: Europe/Skopje
  messages:
    - "2026-06-12 15:05 Žarko Špedicija: Trajektot od Drač go pomestile od sabota za ponedelnik"
    - "2026-06-12 15:11 Me: Имаме ние нешто на него?"
    - "2026-06-12 15:15 Žarko Špedicija: Ništo. Konkurencijata ima tri kamiona"
    - "2026-06-12 15:18 Me: А затоа си толку расположен"
    - "2026-06-12 15:19 Žarko Špedicija: Mali radosti"
  expected: []
- id: dev-mk-051
  language: mk
  category: lifecycle_completion
  difficulty: hard
  scenario: partial_vs_full_delivery
  tz: Europe/Skopje
  messages:
    - "2026-06-22 10:19 Žarko Špedicija: Dolgot od 18.000 ḱe ti go platam do petok"
    - "2026-06-22 10:25 Me: Добро"
    - "2026-06-25 14:04 Žarko Špedicija: Uplateno!"
    - "2026-06-25 14:10 Me: Гледам само 10.000"
    - "2026-06-25 14:12 Žarko Špedicija: Uplateno e toa što e uplateno. Ostatokot vo vtornik"
    - "2026-06-25 14:18 Me: Филозоф"
  expected:
    - {party: "Žarko Špedicija", action: "platam dolgot od 18.000", source: 0, due: 2026-06-30, status: waiting}
- id: dev-mk-052
  language: mk
  category: lifecycle_update_vs_new
  difficulty: medium
  scenario: new_date_vs_repeated_promise
  tz: Europe/Skopje
  messages:
    - "2026-03-09 11:13 Goko: akumulator?"
    - "2026-03-09 11:15 Me: Ke ti go kupam utre"
    - "2026-03-10 18:24 Goko: akumulator?"
    - "2026-03-10 18:27 Me: Nemase 74 amperi. Vo cetvrtok ke go zemam"
    - "2026-03-12 09:23 Goko: ?"
    - "2026-03-12 09:27 Me: Denes, kako sto rekov"
  expected:
    - {party: me, action: "kupam akumulator", source: 1, due: 2026-03-12, status: waiting}
- id: dev-mk-053
  language: mk
  category: args_party
  difficulty: easy
  scenario: owner_vs_contact_owes
  tz: Europe/Skopje
  messages:
    - "2026-03-11 10:17 Проф. Китановски: Дали е потребно лично да се јавам во хотелот заради собата на приземје?"
    - "2026-03-11 10:19 Me: Не, јас ќе им се јавам утре"
    - "2026-03-11 10:20 Проф. Китановски: Ви благодарам, скалите веќе ми се тешки."
  expected:
    - {party: me, action: "јавам во хотелот заради собата на приземје", source: 1, due: 2026-03-12, status: waiting}
- id: dev-mk-054
  language: mk
  category: lifecycle_update_vs_new
  difficulty: easy
  scenario: new_date_vs_unrelated_news
  tz: Europe/Skopje
  messages:
    - "2026-06-17 16:12 Проф. Китановски: Ве известувам дека сменив број на фиксен телефон. Мобилниот останува ист."
    - "2026-06-17 16:18 Me: Благодарам, ние и онака се пишуваме тука"
    - "2026-06-17 16:20 Проф. Китановски: Така е. Но редот си е ред."
  expected: []
- id: dev-mk-055
  language: mk
  category: lifecycle_update_vs_new
  difficulty: easy
  scenario: cancelled_vs_postponed
  tz: Europe/Skopje
  messages:
    - "2026-11-03 12:22 Žarko Špedicija: Ḱe ti dovezam paleti vo četvrtok"
    - "2026-11-03 12:23 Me: Одлично"
    - "2026-11-04 09:20 Me: Жарко, откажи ги палетите, најдов кај комшијата"
    - "2026-11-04 09:24 Žarko Špedicija: Otkažano. Ḱe preživeam"
  expected:
    - {party: "Žarko Špedicija", action: "dovezam paleti", source: 0, due: 2026-11-05, status: cancelled}
- id: dev-mk-056
  language: mk
  category: args_party
  difficulty: medium
  scenario: owner_vs_contact_owes
  tz: Europe/Skopje
  messages:
    - "2026-10-20 16:07 Д-р Наумова: Коронката на Петровски е висока. Ќе ви ја вратам утре."
    - "2026-10-20 16:10 Me: Извинете. Јас ќе ја коригирам до петок"
    - "2026-10-20 16:12 Д-р Наумова: Пациентот патува во сабота, имајте предвид."
  expected:
    - {party: "Д-р Наумова", action: "вратам коронката", source: 0, due: 2026-10-21, status: waiting}
    - {party: me, action: "коригирам коронката", source: 1, due: 2026-10-23, status: waiting}
- id: dev-mk-057
  language: mk
  category: lifecycle_completion
  difficulty: medium
  scenario: own_vs_outside_party
  tz: Europe/Skopje
  messages:
    - "2026-06-15 18:07 Vane Kavadarci: Ke go odnesam primerokot na analiza vo sreda"
    - "2026-06-15 18:09 Me: Od cisterna 4 zemi"
    - "2026-06-17 13:07 Vane Kavadarci: Go ostaviv vo laboratorija. Rezultatite ke gi pratat vo petok, taka rekoa"
    - "2026-06-17 13:08 Me: Odlicno"
  expected:
    - {party: "Vane Kavadarci", action: "odnesam primerokot na analiza", source: 0, due: 2026-06-17, status: done}
    - {party: third_party, action: "laboratorija gi pratat rezultatite", source: 2, due: 2026-06-19, status: waiting}
- id: dev-mk-058
  language: mk
  category: args_party
  difficulty: hard
  scenario: owner_vs_contact_owes
  tz: Europe/Skopje
  messages:
    - "2026-06-09 10:19 Ajse Tekstil: Ti ke zemes konec od Bit Pazar ili jas?"
    - "2026-06-09 10:25 Me: Jas bev minatiot pat"
    - "2026-06-09 10:26 Ajse Tekstil: Da ama ti ima kola"
    - "2026-06-09 10:27 Me: Kolata e na servis"
    - "2026-06-09 10:31 Ajse Tekstil: Of. Arno, red e moj. Utre sabajle"
    - "2026-06-09 10:33 Me: Crn i teget, ne zaboravaj"
  expected:
    - {party: "Ajse Tekstil", action: "zemes konec od Bit Pazar", source: 4, due: 2026-06-10, status: waiting}
- id: dev-mk-059
  language: mk
  category: args_party
  difficulty: easy
  scenario: owner_vs_contact_owes
  tz: Europe/Skopje
  messages:
    - "2026-07-06 09:15 Me: Goko, ke gi odneses starite gumi na otpad denes?"
    - "2026-07-06 09:19 Goko: da"
    - "2026-07-06 09:20 Me: Kombeto e polno so nafta"
  expected:
    - {party: "Goko", action: "odneses starite gumi na otpad", source: 0, due: 2026-07-06, status: waiting}
- id: dev-mk-060
  language: mk
  category: args_deadline
  difficulty: easy
  scenario: deadline_vs_mentioned_date
  tz: Europe/Skopje
  messages:
    - "2026-05-12 11:05 Simona asistent: Spisokot so patnici kje vi go pratam do 20 maj"
    - "2026-05-12 11:08 Me: Одлично, со броеви од пасоши ако може"
    - "2026-05-12 11:09 Simona asistent: Se razbira"
  expected:
    - {party: "Simona asistent", action: "pratam spisokot so patnici", source: 0, due: 2026-05-20, status: waiting}
- id: dev-mk-061
  language: mk
  category: args_deadline
  difficulty: hard
  scenario: promise_vs_forecast
  tz: Europe/Skopje
  messages:
    - "2026-08-29 18:03 Vane Kavadarci: Vo sreda davaat dozd, vo cetvrtok sonce"
    - "2026-08-29 18:09 Me: A berbata?"
    - "2026-08-29 18:11 Vane Kavadarci: Koj znae. Moze za deset dena, moze za dvaeset, lozjeto ke si kaze"
    - "2026-08-29 18:14 Me: Ti sekoja godina isto"
    - "2026-08-29 18:20 Vane Kavadarci: I sekoja godina sum prav"
  expected: []
- id: dev-mk-062
  language: mk
  category: args_deadline
  difficulty: hard
  scenario: relative_vs_calendar_date
  tz: Europe/Skopje
  messages:
    - "2026-06-22 13:03 Билјана Комерцијална: Вашето барање од петокот е заведено. Потврдата ќе Ви ја издадам во рок од три работни дена, сметано од утре како прв ден."
    - "2026-06-22 13:04 Me: Тендерот ми затвора идниот понеделник"
    - "2026-06-22 13:07 Билјана Комерцијална: Во тој случај рокот е сосема доволен."
  expected:
    - {party: "Билјана Комерцијална", action: "издадам потврдата", source: 0, due: 2026-06-25, status: waiting}
- id: dev-mk-063
  language: mk
  category: args_deadline
  difficulty: hard
  scenario: relative_vs_calendar_date
  tz: Europe/Skopje
  messages:
    - "2026-03-13 22:13 Me: Жарко, ми треба пресметката за извозот, ќе ми ја пратиш?"
    - "2026-03-14 00:22 Žarko Špedicija: Tuku što pomina polnoḱ i jas sum ušte na granica. Ḱe ja imaš denes, koga ḱe se naspijam"
    - "2026-03-14 00:28 Me: Спиј човеку"
  expected:
    - {party: "Žarko Špedicija", action: "пратиш пресметката за извозот", source: 0, due: 2026-03-14, status: waiting}
- id: dev-mk-064
  language: mk
  category: args_required_action
  difficulty: medium
  scenario: stated_vs_implied_action
  tz: Europe/Skopje
  messages:
    - "2026-10-14 08:19 Vane Kavadarci: Pumpata za pretok pak kape"
    - "2026-10-14 08:20 Me: Semeringot e. Ke naracam nov od Skopje denes"
    - "2026-10-14 08:23 Vane Kavadarci: Jas staviv legen odozdola zasega"
    - "2026-10-14 08:27 Me: Pametno"
  expected:
    - {party: me, action: "naracam nov semering", source: 1, due: 2026-10-14, status: waiting}
- id: dev-mk-065
  language: mk
  category: args_required_action
  difficulty: medium
  scenario: accepted_vs_refused_request
  tz: Europe/Skopje
  messages:
    - "2026-06-16 18:10 Тетка Цвета: Чедо да ми го превртиш капутот на другата страна, и копчиња нови да му клаеш"
    - "2026-06-16 18:16 Me: Тетка Цвето, тој штоф е изеден од молци, ќе ми се распадне в раце. Не се фаќам"
    - "2026-06-16 18:18 Тетка Цвета: Е штета, од мајка ми е"
    - "2026-06-16 18:21 Me: Чувај го за спомен"
  expected: []
- id: dev-mk-066
  language: mk
  category: act_vs_ignore
  difficulty: medium
  scenario: accepted_vs_refused_request
  tz: Europe/Skopje
  messages:
    - "2026-11-17 13:20 Simona asistent: Dali bi mozhele da ni dadete 20% popust za grupata?"
    - "2026-11-17 13:21 Me: За жал не, цената е веќе со попуст"
    - "2026-11-17 13:23 Simona asistent: 15?"
    - "2026-11-17 13:26 Me: Хотелот не попушта ни денар"
    - "2026-11-17 13:27 Simona asistent: Ok, morav da prasham"
  expected: []
- id: dev-mk-067
  language: mk
  category: args_party
  difficulty: hard
  scenario: owner_vs_contact_owes
  tz: Europe/Skopje
  messages:
    - "2026-06-22 08:21 Мајстор Трпе: вака сега со Гоко се договоривме тој ќе го симне менувачот денес јас не можам со кичмава а јас утре ќе го заварам носачот ти немој ништо да пипаш"
    - "2026-06-22 08:22 Me: Гоко, точно?"
    - "2026-06-22 08:28 Goko: tocno"
    - "2026-06-22 08:29 Me: Добро, јас сум на канцеларија"
    - "2026-06-22 15:23 Goko: simnat"
  expected:
    - {party: "Goko", action: "симне менувачот", source: 0, due: 2026-06-22, status: done}
    - {party: "Мајстор Трпе", action: "заварам носачот", source: 0, due: 2026-06-23, status: waiting}
- id: dev-mk-068
  language: mk
  category: lifecycle_completion
  difficulty: easy
  scenario: delivered_vs_unpromised
  tz: Europe/Skopje
  messages:
    - "2026-01-19 13:20 Me: Mia, ke gi izbrois sisinjata roze do utre?"
    - "2026-01-19 13:26 Mia: yep"
    - "2026-01-20 11:14 Mia: izbroeni, 412"
    - "2026-01-20 11:18 Me: Fala"
  expected:
    - {party: "Mia", action: "izbrois sisinjata roze", source: 0, due: 2026-01-20, status: done}
- id: dev-mk-069
  language: mk
  category: args_required_action
  difficulty: easy
  scenario: request_vs_information_question
  tz: Europe/Skopje
  messages:
    - "2026-06-15 16:20 Ajse Tekstil: Kako se veli na makedonski astar?"
    - "2026-06-15 16:24 Me: Postava"
    - "2026-06-15 16:25 Ajse Tekstil: Postava. Jas cela godina veli podloga hahaha"
    - "2026-06-15 16:26 Me: Te razbirav i taka"
  expected: []
- id: dev-mk-070
  language: mk
  category: lifecycle_update_vs_new
  difficulty: easy
  scenario: new_date_vs_second_item
  tz: Europe/Skopje
  messages:
    - "2026-02-02 09:14 Me: Фустанот ќе ти биде готов во среда"
    - "2026-02-02 09:15 Mia: omg fala"
    - "2026-02-03 17:09 Me: Миа, не ми стигна патентот. Ќе биде во петок"
    - "2026-02-03 17:13 Mia: ok nema gajle, svadbata e drugata nedela"
  expected:
    - {party: me, action: "фустанот ќе биде готов", source: 0, due: 2026-02-06, status: waiting}
- id: dev-mk-071
  language: mk
  category: lifecycle_completion
  difficulty: hard
  scenario: partial_vs_full_delivery
  tz: Europe/Skopje
  messages:
    - "2026-07-06 09:11 Simona asistent: Vizite za dvajcata inzheneri, kje gi podignete vie do chetvrtok?"
    - "2026-07-06 09:15 Me: Ќе ги подигнам"
    - "2026-07-08 11:10 Simona asistent: Ima neshto?"
    - "2026-07-08 11:12 Me: Во ред сум пред амбасада, број 47"
    - "2026-07-08 13:12 Me: Едната е кај мене, за другата ме вратија на друг шалтер"
    - "2026-07-08 13:14 Simona asistent: 😩"
    - "2026-07-08 15:10 Me: Двата пасоша ми се во чанта, со визи"
    - "2026-07-08 15:13 Simona asistent: Spasivte mi zhivot"
  expected:
    - {party: me, action: "podignete vizite za dvajcata inzheneri", source: 0, due: 2026-07-09, status: done}
- id: dev-mk-072
  language: mk
  category: lifecycle_completion
  difficulty: easy
  scenario: delivered_vs_unpromised
  tz: Europe/Skopje
  messages:
    - "2026-02-18 10:05 Me: Ќе ви го испратам планот на патувањето денес"
    - "2026-02-18 10:07 Проф. Китановски: Со нетрпение го очекувам."
    - "2026-02-18 14:04 Me: <Media omitted>"
    - "2026-02-18 14:10 Проф. Китановски: Примено и прочитано. Сè е јасно."
  expected:
    - {party: me, action: "испратам планот на патувањето", source: 0, due: 2026-02-18, status: done}
- id: dev-mk-073
  language: mk
  category: act_vs_ignore
  difficulty: hard
  scenario: promise_vs_sarcasm
  tz: Europe/Skopje
  messages:
    - "2026-10-12 15:05 Me: Жарко, ќе може царината да ја завршиш за еден саат?"
    - "2026-10-12 15:06 Žarko Špedicija: Kako ne. Ḱe im svirnam i ḱe mi postelat crven tepih na Bogorodica"
    - "2026-10-12 15:08 Me: Толку ли е лошо?"
    - "2026-10-12 15:12 Žarko Špedicija: Kolona od četiri kilometri. Šoferot pušti koren"
  expected: []
- id: dev-mk-074
  language: mk
  category: act_vs_ignore
  difficulty: medium
  scenario: promise_vs_pleasantry
  tz: Europe/Skopje
  messages:
    - "2026-10-16 08:13 Мајстор Трпе: абе ти ја слушнав дигалката вчера кога поминав крцка ко стара врата не е арно тоа ќе ти падне некој голф на глава ќе дојдам во понеделник да ја подмачкам и да не ми вадиш пари"
    - "2026-10-16 08:14 Me: Ајде Трпе, ракијата е од мене"
    - "2026-10-16 08:16 Мајстор Трпе: е тоа може"
  expected:
    - {party: "Мајстор Трпе", action: "подмачкам дигалката", source: 0, due: 2026-10-19, status: waiting}
- id: dev-mk-075
  language: mk
  category: lifecycle_update_vs_new
  difficulty: easy
  scenario: new_date_vs_second_item
  tz: Europe/Skopje
  messages:
    - "2026-06-11 08:12 Ajse Tekstil: Pari za stof ke ti dadam petok"
    - "2026-06-11 08:18 Me: Dobro"
    - "2026-06-12 10:24 Ajse Tekstil: Komsu moze ponedelnik? Musterija ne plati"
    - "2026-06-12 10:25 Me: Moze Ajse"
  expected:
    - {party: "Ajse Tekstil", action: "dadam pari za stof", source: 0, due: 2026-06-15, status: waiting}
- id: dev-mk-076
  language: mk
  category: args_deadline
  difficulty: easy
  scenario: relative_vs_calendar_date
  tz: Europe/Skopje
  messages:
    - "2026-07-16 15:17 Me: Koga ke mi gi vratis klucevite od podrum?"
    - "2026-07-16 15:20 Goko: utre"
    - "2026-07-16 15:24 Me: Vazi"
  expected:
    - {party: "Goko", action: "vratis klucevite od podrum", source: 1, due: 2026-07-17, status: waiting}
- id: dev-mk-077
  language: mk
  category: lifecycle_completion
  difficulty: medium
  scenario: delivered_vs_unpromised
  tz: Europe/Skopje
  messages:
    - "2026-02-06 11:16 Simona asistent: Stignavme vo Rim, hotelot e top"
    - "2026-02-06 11:17 Me: Ми е мило! Трансферот беше во ред?"
    - "2026-02-06 11:20 Simona asistent: Se pomina bez greshka. Direktorot duri se nasmea"
    - "2026-02-06 11:23 Me: Историски ден"
  expected: []
- id: dev-mk-078
  language: mk
  category: lifecycle_completion
  difficulty: medium
  scenario: progress_vs_done
  tz: Europe/Skopje
  messages:
    - "2026-01-20 09:07 Me: Ajse, ke mi gi iskrois prekrivkite do cetvrtok?"
    - "2026-01-20 09:09 Ajse Tekstil: Ke iskrojam"
    - "2026-01-22 12:15 Me: Gotovi se?"
    - "2026-01-22 12:21 Ajse Tekstil: Skoro skoro. Uste dve ima, nozica se istapi"
    - "2026-01-22 12:25 Me: Ajde, polesno"
  expected:
    - {party: "Ajse Tekstil", action: "iskrois prekrivkite", source: 0, due: 2026-01-22, status: waiting}
- id: dev-mk-079
  language: mk
  category: args_required_action
  difficulty: easy
  scenario: promise_vs_advice
  tz: Europe/Skopje
  messages:
    - "2026-07-09 10:20 Mia: ke napravam story za degustacijata vecerva"
    - "2026-07-09 10:21 Me: Tagiraj go i restoranot"
    - "2026-07-09 10:22 Mia: obvs 🍷"
  expected:
    - {party: "Mia", action: "napravam story za degustacijata", source: 0, due: 2026-07-09, status: waiting}
- id: dev-mk-080
  language: mk
  category: args_party
  difficulty: easy
  scenario: owner_vs_contact_owes
  tz: Europe/Skopje
  messages:
    - "2026-03-10 14:04 Билјана Комерцијална: Почитувани, утре ќе Ви го доставам амортизациониот план."
    - "2026-03-10 14:10 Me: Ви благодарам"
    - "2026-03-11 10:13 Билјана Комерцијална: <Media omitted>"
    - "2026-03-11 10:17 Билјана Комерцијална: Во прилог е планот. Со почит, Билјана"
  expected:
    - {party: "Билјана Комерцијална", action: "доставам амортизациониот план", source: 0, due: 2026-03-11, status: done}
- id: dev-mk-081
  language: mk
  category: lifecycle_update_vs_new
  difficulty: medium
  scenario: new_date_vs_second_item
  tz: Europe/Skopje
  messages:
    - "2026-02-03 10:15 Simona asistent: Dogovorot potpishan kje vi go vratam vo petok"
    - "2026-02-03 10:16 Me: Во ред"
    - "2026-02-04 15:07 Simona asistent: Direktorot se vrati porano, kje go imate ushte utre"
    - "2026-02-04 15:10 Simona asistent: A vo ponedelnik kje go uplatam i avansot"
    - "2026-02-04 15:12 Me: Одлично, двојно добра вест"
  expected:
    - {party: "Simona asistent", action: "vratam dogovorot potpishan", source: 0, due: 2026-02-05, status: waiting}
    - {party: "Simona asistent", action: "uplatam avansot", source: 3, due: 2026-02-09, status: waiting}
- id: dev-mk-082
  language: mk
  category: args_required_action
  difficulty: hard
  scenario: accepted_vs_refused_request
  tz: Europe/Skopje
  messages:
    - "2026-01-22 11:23 Me: Можете да ми го укинете стариот ПОС терминал?"
    - "2026-01-22 11:24 Билјана Комерцијална: Укинувањето не е во моја надлежност. Она што можам е да го проследам Вашето барање до секторот за картички, и тоа ќе го сторам денес."
    - "2026-01-22 11:26 Me: И тоа е нешто"
    - "2026-01-22 11:30 Билјана Комерцијална: Ви благодариме на разбирањето."
  expected:
    - {party: "Билјана Комерцијална", action: "проследам барање до секторот за картички", source: 1, due: 2026-01-22, status: waiting}
- id: dev-mk-083
  language: mk
  category: act_vs_ignore
  difficulty: hard
  scenario: request_vs_information_question
  tz: Europe/Skopje
  messages:
    - "2026-05-15 16:10 Билјана Комерцијална: Почитувани, Ве известуваме дека ратата за кредитот доспева секој 15-ти во месецот и се наплаќа автоматски."
    - "2026-05-15 16:13 Me: Значи јас ништо не треба да правам?"
    - "2026-05-15 16:19 Билјана Комерцијална: Не. Пораката е исклучиво од информативен карактер."
    - "2026-05-15 16:20 Me: Ме исплашивте"
  expected: []
- id: dev-mk-084
  language: mk
  category: args_deadline
  difficulty: medium
  scenario: range_vs_exact_day
  tz: Europe/Skopje
  messages:
    - "2026-06-10 11:19 Д-р Наумова: Можете ли да ми ја направите протезата за Илиевска идната недела?"
    - "2026-06-10 11:20 Me: Може, ќе биде готова во текот на идната недела"
    - "2026-06-10 11:24 Д-р Наумова: Во ред. Не ја закажувам додека не стигне."
  expected:
    - {party: me, action: "направите протезата за Илиевска", source: 0, due: 2026-06-19, status: waiting}
- id: dev-mk-085
  language: mk
  category: act_vs_ignore
  difficulty: medium
  scenario: promise_vs_pleasantry
  tz: Europe/Skopje
  messages:
    - "2026-07-18 09:01 Vane Kavadarci: Grozjeto godinava ke bide med, ako ne udri grad"
    - "2026-07-18 09:02 Me: Kolku seker meri?"
    - "2026-07-18 09:03 Vane Kavadarci: Rano e uste. Nego ke ti donesam dve gajbi praski vo vtornik, za decata"
    - "2026-07-18 09:09 Me: Ne trebase Vane, fala ti"
    - "2026-07-21 12:10 Me: Gi najdov gajbite pred vrata, mirisa cel dvor"
  expected:
    - {party: "Vane Kavadarci", action: "donesam dve gajbi praski", source: 2, due: 2026-07-21, status: done}
- id: dev-mk-086
  language: mk
  category: lifecycle_completion
  difficulty: hard
  scenario: implied_vs_stated_completion
  tz: Europe/Skopje
  messages:
    - "2026-06-17 08:22 Me: Гоко ќе го центрираш пасатот денес? Трпе, ти ауспухот на пунтото?"
    - "2026-06-17 08:25 Goko: da"
    - "2026-06-17 08:29 Мајстор Трпе: ќе го закрпам денес само да испијам кафе"
    - "2026-06-17 14:01 Мајстор Трпе: пали го сега пунтото да чуеш ко маче преде"
    - "2026-06-17 14:05 Me: Се слуша. Гоко?"
    - "2026-06-17 14:09 Goko: utre"
    - "2026-06-17 14:11 Me: Ајде, утре прво тоа"
  expected:
    - {party: "Goko", action: "центрираш пасатот", source: 0, due: 2026-06-18, status: waiting}
    - {party: "Мајстор Трпе", action: "закрпам ауспухот на пунтото", source: 0, due: 2026-06-17, status: done}
- id: dev-mk-087
  language: mk
  category: args_deadline
  difficulty: medium
  scenario: relative_vs_calendar_date
  tz: Europe/Skopje
  messages:
    - "2026-10-12 17:04 Vane Kavadarci: Burinjata ke ti gi izmijam zadutre, utre sum na pogreb vo Negotino"
    - "2026-10-12 17:08 Me: Bog da prosti. Koj?"
    - "2026-10-12 17:09 Vane Kavadarci: Eden star komsija, 94 godini"
    - "2026-10-12 17:10 Me: Ubavi godini"
  expected:
    - {party: "Vane Kavadarci", action: "izmijam burinjata", source: 0, due: 2026-10-14, status: waiting}
- id: dev-mk-088
  language: mk
  category: lifecycle_update_vs_new
  difficulty: hard
  scenario: cancelled_vs_postponed
  tz: Europe/Skopje
  messages:
    - "2026-11-05 10:13 Д-р Наумова: Ќе ви го пратам снимениот скен за Јовановска утре."
    - "2026-11-05 10:14 Me: Добро"
    - "2026-11-06 09:01 Д-р Наумова: Јовановска се откажа од имплантот, тоа отпаѓа. Во понеделник ќе ви пратам модел за друг пациент, Ристов."
    - "2026-11-06 09:03 Me: Разбрано"
  expected:
    - {party: "Д-р Наумова", action: "пратам скен за Јовановска", source: 0, due: 2026-11-06, status: cancelled}
    - {party: "Д-р Наумова", action: "пратам модел за Ристов", source: 2, due: 2026-11-09, status: waiting}
- id: dev-mk-089
  language: mk
  category: args_party
  difficulty: medium
  scenario: own_vs_outside_party
  tz: Europe/Skopje
  messages:
    - "2026-10-12 11:06 Stevo Melburn: Any news za pasoshot na mama?"
    - "2026-10-12 11:07 Me: Бев во МВР, на шалтер ми рекоа дека ќе го издадат во четврток"
    - "2026-10-12 11:10 Stevo Melburn: A ti treba neshto da pravish?"
    - "2026-10-12 11:11 Me: Ништо, само чекаме на нив"
  expected:
    - {party: third_party, action: "МВР го издадат пасошот", source: 1, due: 2026-10-15, status: waiting}
- id: dev-mk-090
  language: mk
  category: act_vs_ignore
  difficulty: easy
  scenario: promise_vs_pleasantry
  tz: Europe/Skopje
  messages:
    - "2026-06-18 11:10 Mia: sefe ke gi prevedam etiketite na angliski do utre"
    - "2026-06-18 11:12 Me: Super. Vranec ostavi go Vranec"
    - "2026-06-18 11:14 Mia: hahah ne Black Stallion? ok 😂"
  expected:
    - {party: "Mia", action: "prevedam etiketite na angliski", source: 0, due: 2026-06-19, status: waiting}
- id: dev-mk-091
  language: mk
  category: args_deadline
  difficulty: easy
  scenario: deadline_vs_mentioned_date
  tz: Europe/Skopje
  messages:
    - "2026-06-08 12:02 Тетка Цвета: Кога ќе ми бидат пердињата?"
    - "2026-06-08 12:05 Me: Во четврток ќе ги сошијам"
    - "2026-06-08 12:07 Тетка Цвета: Арно чедо, не брзај"
  expected:
    - {party: me, action: "сошијам пердињата", source: 1, due: 2026-06-11, status: waiting}
- id: dev-mk-092
  language: mk
  category: lifecycle_update_vs_new
  difficulty: medium
  scenario: new_date_vs_second_item
  tz: Europe/Skopje
  messages:
    - "2026-08-19 09:11 Me: Стакларата вети дека шишињата ќе ги испорача во петок"
    - "2026-08-19 09:14 Vane Kavadarci: Dobro e"
    - "2026-08-21 13:06 Me: Ништо од денес, им се расипала печката. Сега велат вторник"
    - "2026-08-21 13:12 Mia: pa sto ke polnime vikendov 😭"
    - "2026-08-21 13:18 Me: Ништо, одмор"
  expected:
    - {party: third_party, action: "стакларата ги испорача шишињата", source: 0, due: 2026-08-25, status: waiting}
- id: dev-mk-093
  language: mk
  category: args_party
  difficulty: medium
  scenario: outside_promise_vs_hearsay
  tz: Europe/Skopje
  messages:
    - "2026-02-18 19:03 Тетка Цвета: Внукот ми вети дека ќе ми го вароса оџакот во недела"
    - "2026-02-18 19:04 Me: Браво за него"
    - "2026-02-18 19:06 Тетка Цвета: Ќе видиме, и лани така велеше. Само ти се фалам, ти шо прајш?"
    - "2026-02-18 19:08 Me: Еве затворам дуќан"
  expected: []
- id: dev-mk-094
  language: mk
  category: lifecycle_completion
  difficulty: hard
  scenario: implied_vs_stated_completion
  tz: Europe/Skopje
  messages:
    - "2026-07-07 11:08 Проф. Китановски: Книгата за винарството што ми ја позајмивте ќе Ви ја вратам до крајот на неделава."
    - "2026-07-07 11:09 Me: Без брзање"
    - "2026-07-10 12:13 Проф. Китановски: Бевте отсутни, па си дозволив да ја оставам кај Вашата љубезна соработничка."
    - "2026-07-10 12:19 Me: Штета што се разминавме"
  expected:
    - {party: "Проф. Китановски", action: "вратам книгата за винарството", source: 0, due: 2026-07-10, status: done}
- id: dev-mk-095
  language: mk
  category: act_vs_ignore
  difficulty: easy
  scenario: promise_vs_pleasantry
  tz: Europe/Skopje
  messages:
    - "2026-10-13 09:24 Д-р Наумова: Отпечатокот за мостот е земен. Ќе ви го пратам по курир денес."
    - "2026-10-13 09:27 Me: Одлично. Која боја?"
    - "2026-10-13 09:28 Д-р Наумова: А2."
  expected:
    - {party: "Д-р Наумова", action: "пратам отпечатокот по курир", source: 0, due: 2026-10-13, status: waiting}
