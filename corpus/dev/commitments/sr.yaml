- id: dev-sr-001
  language: sr
  category: act_vs_ignore
  difficulty: easy
  scenario: promise_vs_pleasantry
  tz: Europe/Belgrade
  messages:
    - "2026-06-15 08:20 Me: Сутра ћу вам послати рачун за сервис"
    - "2026-06-15 08:33 Милорад: Важи, хвала"
  expected:
    - {party: me, action: "послати рачун за сервис", source: 0, due: 2026-06-16, status: waiting}
- id: dev-sr-002
  language: sr
  category: act_vs_ignore
  difficulty: medium
  scenario: promise_vs_vague_idea
  tz: Europe/Belgrade
  messages:
    - "2026-06-16 11:07 Uki: tebra moramo nekad da snimimo nesto zajedno"
    - "2026-06-16 11:11 Me: ma obavezno, cujemo se"
    - "2026-06-16 11:23 Uki: 🤝"
  expected: []
- id: dev-sr-003
  language: sr
  category: act_vs_ignore
  difficulty: hard
  scenario: promise_vs_sarcasm
  tz: Europe/Belgrade
  messages:
    - "2026-01-21 10:16 Žika: Majstore jel može celo kupatilo do sutra"
    - "2026-01-21 10:22 Me: Kako da ne, i đakuzi ću ti iskopam usput"
    - "2026-01-21 10:24 Žika: dobro de, šalim se"
  expected: []
- id: dev-sr-004
  language: sr
  category: act_vs_ignore
  difficulty: hard
  scenario: promise_vs_sarcasm
  tz: Europe/Belgrade
  messages:
    - "2026-07-09 11:55 Baka Rada: Sine opet mi izbija osigurač"
    - "2026-07-09 12:05 Me: ništa ne dirajte"
    - "2026-07-09 12:05 Me: to je moja briga, sutra imate nov"
  expected:
    - {party: me, action: "nov osigurač", source: 2, due: 2026-07-10, status: waiting}
- id: dev-sr-005
  language: sr
  category: args_deadline
  difficulty: easy
  scenario: deadline_vs_mentioned_date
  tz: Europe/Belgrade
  messages:
    - "2026-10-05 11:48 Гђа Вуковић: Поштовани, уплату ћу извршити 15. октобра."
    - "2026-10-05 11:53 Me: Хвала на обавештењу."
  expected:
    - {party: "Гђа Вуковић", action: "извршити уплату", source: 0, due: 2026-10-15, status: waiting}
- id: dev-sr-006
  language: sr
  category: args_deadline
  difficulty: medium
  scenario: relative_vs_calendar_date
  tz: Europe/Belgrade
  messages:
    - "2026-01-19 10:06 Peđa: sta bi s ponudom"
    - "2026-01-19 10:07 Me: prekosutra ti je na mejlu"
    - "2026-01-19 10:21 Peđa: vrh"
  expected:
    - {party: me, action: "ponuda na mejlu", source: 1, due: 2026-01-21, status: waiting}
- id: dev-sr-007
  language: sr
  category: args_deadline
  difficulty: hard
  scenario: anchored_vs_mentioned_date
  tz: Europe/Belgrade
  messages:
    - "2026-11-03 10:40 Adv. Lazić: Ročište je u petak. Overeno punomoćje mi dostavite dan ranije."
    - "2026-11-03 10:43 Me: Biće kod Vas."
  expected:
    - {party: me, action: "dostavite overeno punomoćje", source: 0, due: 2026-11-05, status: waiting}
- id: dev-sr-008
  language: sr
  category: args_deadline
  difficulty: easy
  scenario: deadline_vs_mentioned_date
  tz: Europe/Belgrade
  messages:
    - "2026-03-13 10:27 Maja: Do kad radite subotom?"
    - "2026-03-13 10:36 Me: Do dva, nedeljom ne radimo"
  expected: []
- id: dev-sr-009
  language: sr
  category: args_party
  difficulty: easy
  scenario: owner_vs_contact_owes
  tz: Europe/Belgrade
  messages:
    - "2026-06-17 09:49 Me: Možeš sutra da doneseš bušilicu?"
    - "2026-06-17 09:55 Sale: Mogu, doneću"
  expected:
    - {party: "Sale", action: "doneseš bušilicu", source: 0, due: 2026-06-18, status: waiting}
- id: dev-sr-010
  language: sr
  category: args_party
  difficulty: medium
  scenario: volunteer_vs_asked_member
  tz: Europe/Belgrade
  messages:
    - "2026-07-06 08:51 Me: ko ce po brasno u sredu"
    - "2026-07-06 09:04 Joca: ja ne mogu, kod zubara sam"
    - "2026-07-06 09:15 Tijana: evo ja cu"
    - "2026-07-06 09:22 Me: carice"
  expected:
    - {party: "Tijana", action: "po brasno", source: 0, due: 2026-07-08, status: waiting}
- id: dev-sr-011
  language: sr
  category: args_party
  difficulty: medium
  scenario: own_vs_outside_party
  tz: Europe/Belgrade
  messages:
    - "2026-08-18 09:46 Nenad: Ima li šta za odštetu?"
    - "2026-08-18 09:48 Me: Iz osiguranja su obećali isplatu do petka, njih čekamo"
  expected:
    - {party: third_party, action: "isplata odštete iz osiguranja", source: 1, due: 2026-08-21, status: waiting}
- id: dev-sr-012
  language: sr
  category: args_party
  difficulty: hard
  scenario: outside_promise_vs_hearsay
  tz: Europe/Belgrade
  messages:
    - "2026-01-22 11:28 Боривоје: шурак већ три године прича да ће ми окречи радњу"
    - "2026-01-22 11:38 Me: хоће, кад на врби роди грожђе"
    - "2026-01-22 11:51 Боривоје: е баш"
  expected: []
- id: dev-sr-013
  language: sr
  category: args_party
  difficulty: hard
  scenario: owner_vs_contact_owes
  tz: Europe/Belgrade
  messages:
    - "2026-02-02 10:31 Iva: znači ja pišem copy do srede a ti puštaš kampanju u četvrtak, deal?"
    - "2026-02-02 10:32 Me: deal"
  expected:
    - {party: "Iva", action: "pišem copy", source: 0, due: 2026-02-04, status: waiting}
    - {party: me, action: "puštaš kampanju", source: 0, due: 2026-02-05, status: waiting}
- id: dev-sr-014
  language: sr
  category: args_required_action
  difficulty: easy
  scenario: promise_vs_advice
  tz: Europe/Belgrade
  messages:
    - "2026-08-17 09:10 Me: U četvrtak ću vam zameniti kvačilo"
    - "2026-08-17 09:18 Gordana: Odlično"
  expected:
    - {party: me, action: "zameniti kvačilo", source: 0, due: 2026-08-20, status: waiting}
- id: dev-sr-015
  language: sr
  category: args_required_action
  difficulty: medium
  scenario: one_action_vs_two
  tz: Europe/Belgrade
  messages:
    - "2026-07-08 10:18 Me: danas zovem poresku a u petak ti saljem zavrsni racun"
    - "2026-07-08 10:23 Vlada: moze, hvala"
  expected:
    - {party: me, action: "zovem poresku", source: 0, due: 2026-07-08, status: waiting}
    - {party: me, action: "saljem zavrsni racun", source: 0, due: 2026-07-10, status: waiting}
- id: dev-sr-016
  language: sr
  category: args_required_action
  difficulty: hard
  scenario: accepted_vs_refused_request
  tz: Europe/Podgorica
  messages:
    - "2026-06-09 10:25 Ljilja: Bi li mi sašila haljinu do subote?"
    - "2026-06-09 10:36 Me: Nema teorije, lijepa moja"
    - "2026-06-09 10:36 Me: al uzorke materijala ti šaljem sjutra"
    - "2026-06-09 10:41 Ljilja: ajde važi"
  expected:
    - {party: me, action: "šaljem uzorke materijala", source: 2, due: 2026-06-10, status: waiting}
- id: dev-sr-017
  language: sr
  category: args_required_action
  difficulty: medium
  scenario: promise_vs_advice
  tz: Europe/Belgrade
  messages:
    - "2026-08-14 11:07 Toma: kad se prska šljiva"
    - "2026-08-14 11:10 Me: obično pred cvetanje, bakrom, po suvom vremenu"
    - "2026-08-14 11:21 Toma: aha, čisto da znam"
  expected: []
- id: dev-sr-018
  language: sr
  category: lifecycle_completion
  difficulty: easy
  scenario: delivered_vs_unpromised
  tz: Europe/Belgrade
  messages:
    - "2026-02-02 08:13 Me: Превод вам шаљем данас"
    - "2026-02-02 15:32 Me: <Media omitted>"
    - "2026-02-02 15:45 Нада: Стигло, хвала"
  expected:
    - {party: me, action: "шаљем превод", source: 0, due: 2026-02-02, status: done}
- id: dev-sr-019
  language: sr
  category: lifecycle_completion
  difficulty: medium
  scenario: progress_vs_done
  tz: Europe/Belgrade
  messages:
    - "2026-08-11 09:28 Me: kuhinju zavrsavam do petka"
    - "2026-08-13 11:28 Filip: kako ide"
    - "2026-08-13 11:35 Me: pri kraju, jos samo frontovi"
  expected:
    - {party: me, action: "zavrsavam kuhinju", source: 0, due: 2026-08-14, status: waiting}
- id: dev-sr-020
  language: sr
  category: lifecycle_completion
  difficulty: hard
  scenario: implied_vs_stated_completion
  tz: Europe/Belgrade
  messages:
    - "2026-02-04 09:15 Dragan: med ti ostavljam sutra kod komšinice"
    - "2026-02-05 18:05 Me: Драгане, деца већ појела пола тегле 😄"
    - "2026-02-05 18:08 Dragan: nek im je nazdravlje"
  expected:
    - {party: "Dragan", action: "ostavljam med kod komšinice", source: 0, due: 2026-02-05, status: done}
- id: dev-sr-021
  language: sr
  category: lifecycle_completion
  difficulty: easy
  scenario: delivered_vs_unpromised
  tz: Europe/Belgrade
  messages:
    - "2026-06-18 08:20 Me: Usput sam vam očistio i oluk kad sam već bio gore"
    - "2026-06-18 08:24 Seka: Jao hvala puno"
  expected: []
- id: dev-sr-022
  language: sr
  category: lifecycle_update_vs_new
  difficulty: easy
  scenario: new_date_vs_second_item
  tz: Europe/Belgrade
  messages:
    - "2026-06-16 10:51 Ana: Kiriju plaćam u četvrtak"
    - "2026-06-18 13:12 Ana: Izvinite, platiću u ponedeljak, kasni plata"
    - "2026-06-18 13:13 Me: U redu"
  expected:
    - {party: "Ana", action: "plaćam kiriju", source: 0, due: 2026-06-22, status: waiting}
- id: dev-sr-023
  language: sr
  category: lifecycle_update_vs_new
  difficulty: medium
  scenario: new_date_vs_second_item
  tz: Europe/Belgrade
  messages:
    - "2026-11-16 11:24 Me: fotke ti saljem u sredu"
    - "2026-11-18 12:33 Me: ipak petak, sori. a album cu odstampati sledece nedelje"
    - "2026-11-18 12:37 Tea: oki"
  expected:
    - {party: me, action: "saljem fotke", source: 0, due: 2026-11-20, status: waiting}
    - {party: me, action: "odstampati album", source: 1, due: 2026-11-27, status: waiting}
- id: dev-sr-024
  language: sr
  category: lifecycle_update_vs_new
  difficulty: hard
  scenario: cancelled_vs_postponed
  tz: Europe/Belgrade
  messages:
    - "2026-07-08 10:21 Mile: će ti doteram šljunak jutre"
    - "2026-07-09 09:31 Mile: crče mi kamion bre"
    - "2026-07-09 09:32 Mile: u subotu sig"
    - "2026-07-09 09:42 Me: ma batali Mile, uzeo sam od drugog"
  expected:
    - {party: "Mile", action: "doteram šljunak", source: 0, due: 2026-07-11, status: cancelled}
- id: dev-sr-025
  language: sr
  category: lifecycle_update_vs_new
  difficulty: medium
  scenario: new_date_vs_unrelated_news
  tz: Europe/Belgrade
  messages:
    - "2026-06-18 09:43 Vesna: Opet pomerili sajam, sad kažu sledeći mesec"
    - "2026-06-18 09:52 Me: Na kraju će ga otkazati, videćeš"
  expected: []
- id: dev-sr-026
  language: sr
  category: args_deadline
  difficulty: easy
  scenario: deadline_vs_mentioned_date
  tz: Europe/Belgrade
  messages:
    - "2026-01-22 16:17 Anja: jel radimo na sretenje inace"
    - "2026-01-22 16:21 Me: Nikad, to je drzavni praznik"
    - "2026-01-22 16:27 Anja: top, samo pitam"
  expected: []
- id: dev-sr-027
  language: sr
  category: args_required_action
  difficulty: medium
  scenario: one_action_vs_two
  tz: Europe/Belgrade
  messages:
    - "2026-05-15 10:09 Јасмина Поштанска: Потребно је да доставите ОП образац, картон потписа и одлуку скупштине станара. Можете ли до среде?"
    - "2026-05-15 10:12 Me: Могу, доносим све"
    - "2026-05-15 10:18 Јасмина Поштанска: Хвала. Шалтер 2, без чекања."
  expected:
    - {party: me, action: "доставите ОП образац, картон потписа и одлуку", source: 0, due: 2026-05-20, status: waiting}
- id: dev-sr-028
  language: sr
  category: lifecycle_update_vs_new
  difficulty: medium
  scenario: new_date_vs_second_item
  tz: Europe/Belgrade
  messages:
    - "2026-02-17 09:00 Me: Сервис лифтова је обећао да ће заменити сајлу у четвртак"
    - "2026-02-17 09:03 Snežana stan 12: Videćemo"
    - "2026-02-19 15:20 Snežana stan 12: I??? Ja opet peške"
    - "2026-02-19 15:23 Me: Звали су, део касни. Долазе у понедељак"
    - "2026-02-19 15:24 Господин Радовановић: Степенице су, кажу, здраве."
  expected:
    - {party: third_party, action: "сервис лифтова заменити сајлу", source: 0, due: 2026-02-23, status: waiting}
- id: dev-sr-029
  language: sr
  category: args_party
  difficulty: easy
  scenario: request_vs_information_question
  tz: Europe/Belgrade
  messages:
    - "2026-06-13 11:22 Oleg: Ko je čovek na slika u vaša radnja? Sa žuti dres"
    - "2026-06-13 11:25 Me: Moj otac, Trka kroz Srbiju 1984."
    - "2026-06-13 11:27 Oleg: Ogo! Veliki respekt"
  expected: []
- id: dev-sr-030
  language: sr
  category: args_required_action
  difficulty: easy
  scenario: delivered_vs_unpromised
  tz: Europe/Belgrade
  messages:
    - "2026-10-20 08:14 Laci Subotica: Odštampaću vam nove etikete za kajsiju do četvrtka"
    - "2026-10-20 08:20 Me: Odlično"
    - "2026-10-22 12:20 Laci Subotica: Odštampane su, baš su lepo ispale"
  expected:
    - {party: "Laci Subotica", action: "odštampaću etikete za kajsiju", source: 0, due: 2026-10-22, status: done}
- id: dev-sr-031
  language: sr
  category: lifecycle_update_vs_new
  difficulty: medium
  scenario: new_date_vs_repeated_promise
  tz: Europe/Belgrade
  messages:
    - "2026-08-19 12:21 Anja: montiracu onaj reel do petka"
    - "2026-08-19 12:24 Me: Vazi"
    - "2026-08-20 19:20 Me: Ne zaboravi reel"
    - "2026-08-20 19:22 Anja: ma necu, sutra kao sto sam rekla 🫡"
  expected:
    - {party: "Anja", action: "montiracu reel", source: 0, due: 2026-08-21, status: waiting}
- id: dev-sr-032
  language: sr
  category: args_required_action
  difficulty: medium
  scenario: one_action_vs_two
  tz: Europe/Belgrade
  messages:
    - "2026-03-09 16:17 Oleg: Ja izmerim ram večeras, a u sredu uplatim avans"
    - "2026-03-09 16:18 Me: Može. Meri od sredine pogona do vrha cevi"
    - "2026-03-09 20:08 Oleg: Izmerio, 56"
    - "2026-03-09 20:11 Me: Taman tvoja veličina"
  expected:
    - {party: "Oleg", action: "izmerim ram", source: 0, due: 2026-03-09, status: done}
    - {party: "Oleg", action: "uplatim avans", source: 0, due: 2026-03-11, status: waiting}
- id: dev-sr-033
  language: sr
  category: args_deadline
  difficulty: hard
  scenario: promise_vs_forecast
  tz: Europe/Belgrade
  messages:
    - "2026-11-03 10:20 Oleg: Koliko još izdrži moja kaseta?"
    - "2026-11-03 10:24 Me: Do proleća sigurno, možda i do leta ako ne voziš po blatu"
    - "2026-11-03 10:25 Oleg: A u petak bude kiša"
    - "2026-11-03 10:29 Me: Onda do proleća 😄"
  expected: []
- id: dev-sr-034
  language: sr
  category: args_required_action
  difficulty: medium
  scenario: stated_vs_implied_action
  tz: Europe/Belgrade
  messages:
    - "2026-06-11 13:02 Баба Стана: Куче се чеше по цео дан сву длаку поскидало"
    - "2026-06-11 13:06 Me: То је од бува. Донећу вам таблету у суботу кад прођем"
    - "2026-06-11 13:08 Баба Стана: Ај фала ти"
  expected:
    - {party: me, action: "донећу таблету од бува", source: 1, due: 2026-06-13, status: waiting}
- id: dev-sr-035
  language: sr
  category: lifecycle_update_vs_new
  difficulty: hard
  scenario: cancelled_vs_postponed
  tz: Europe/Belgrade
  messages:
    - "2026-08-18 18:15 Баба Стана: Паре за телење даћу ти у петак кад продам сир"
    - "2026-08-18 18:18 Me: Нема журбе"
    - "2026-08-20 19:08 Me: Бако, за оно телење ми ништа не дугујете, частим за прво женско теле"
    - "2026-08-20 19:09 Баба Стана: Не може то тако"
    - "2026-08-20 19:11 Me: Може, и да нисам чуо"
    - "2026-08-20 19:12 Баба Стана: Е нек ти је алал онда"
  expected:
    - {party: "Баба Стана", action: "даћу паре за телење", source: 0, due: 2026-08-21, status: cancelled}
- id: dev-sr-036
  language: sr
  category: lifecycle_update_vs_new
  difficulty: hard
  scenario: cancelled_vs_postponed
  tz: Europe/Belgrade
  messages:
    - "2026-07-09 10:03 Mile Vodoinstalater: sutra ti dolazim da odgušim onaj oluk"
    - "2026-07-09 10:04 Me: Važi"
    - "2026-07-10 07:04 Me: Mile, pusti oluk, noćas ga pljusak sam probio. Nego možeš li u subotu da pogledaš hidrofor?"
    - "2026-07-10 07:06 Mile Vodoinstalater: e vidiš priroda radi za džabe mogu mogu subota hidrofor"
  expected:
    - {party: "Mile Vodoinstalater", action: "odgušim oluk", source: 0, due: 2026-07-10, status: cancelled}
    - {party: "Mile Vodoinstalater", action: "pogledaš hidrofor", source: 2, due: 2026-07-11, status: waiting}
- id: dev-sr-037
  language: sr
  category: lifecycle_update_vs_new
  difficulty: easy
  scenario: new_date_vs_second_item
  tz: Europe/Belgrade
  messages:
    - "2026-07-06 10:19 Me: Слике за пасош урадићу Вам до сутра"
    - "2026-07-06 10:25 Господин Радовановић: Врло добро."
    - "2026-07-07 09:04 Me: Штампач се покварио, биће у четвртак. Извините"
    - "2026-07-07 09:10 Господин Радовановић: Ништа не мари."
  expected:
    - {party: me, action: "урадићу слике за пасош", source: 0, due: 2026-07-09, status: waiting}
- id: dev-sr-038
  language: sr
  category: lifecycle_completion
  difficulty: easy
  scenario: delivered_vs_unpromised
  tz: Europe/Belgrade
  messages:
    - "2026-11-05 17:05 Oleg: Ja danas prvi put prošao 100 kilometara!"
    - "2026-11-05 17:08 Me: Bravo Oleg! Kako noge?"
    - "2026-11-05 17:09 Oleg: Noge nema. Ali završio"
  expected: []
- id: dev-sr-039
  language: sr
  category: act_vs_ignore
  difficulty: hard
  scenario: promise_vs_sarcasm
  tz: Europe/Belgrade
  messages:
    - "2026-11-17 16:10 Me: Vukašine, hoćeš ti da objasniš mladi da ne može 4000 obrađenih slika?"
    - "2026-11-17 16:11 Vukašin: Hoću, naravno. Odmah posle toga idem da pomirim Zvezdu i Partizan"
    - "2026-11-17 16:12 Me: Znači ne"
    - "2026-11-17 16:13 Vukašin: Ta žena ima kuma u žandarmeriji"
  expected: []
- id: dev-sr-040
  language: sr
  category: lifecycle_completion
  difficulty: hard
  scenario: progress_vs_done
  tz: Europe/Belgrade
  messages:
    - "2026-06-16 11:10 Anja: sredicu ja sajt do petka, cenovnik je jos od prosle godine"
    - "2026-06-16 11:12 Me: Hajde, molim te"
    - "2026-06-18 18:10 Anja: gotovooo 🎉"
    - "2026-06-18 18:11 Me: Sajt?"
    - "2026-06-18 18:15 Anja: ne ne ispit hahah"
    - "2026-06-18 18:16 Anja: sajt nisam ni pipnula"
    - "2026-06-18 18:17 Me: Čestitam, ali cenovnik"
    - "2026-06-18 18:20 Anja: znaaam"
  expected:
    - {party: "Anja", action: "sredicu sajt, cenovnik", source: 0, due: 2026-06-19, status: waiting}
- id: dev-sr-041
  language: sr
  category: act_vs_ignore
  difficulty: easy
  scenario: promise_vs_pleasantry
  tz: Europe/Belgrade
  messages:
    - "2026-01-23 21:12 Anja: jaooo vidi kakav zalazak na adi"
    - "2026-01-23 21:16 Anja: <Media omitted>"
    - "2026-01-23 21:17 Me: Lep kadar, samo ti je horizont kriv"
    - "2026-01-23 21:18 Anja: to je umetnicki 😤"
  expected: []
- id: dev-sr-042
  language: sr
  category: lifecycle_completion
  difficulty: medium
  scenario: implied_vs_stated_completion
  tz: Europe/Belgrade
  messages:
    - "2026-11-05 08:20 Me: Миле, можеш ли данас да одзрачиш радијаторе у дванаестици?"
    - "2026-11-05 08:24 Mile Vodoinstalater: mogu posle dva samo nek skloni one saksije prošli put sam oborio muškatlu još mi to pominje"
    - "2026-11-05 08:27 Snežana stan 12: To je bila MAMINA muškatla"
    - "2026-11-05 15:02 Mile Vodoinstalater: evo me unutra tražim ključić"
    - "2026-11-05 16:05 Snežana stan 12: Sva tri greju. Prvi put od 2019."
    - "2026-11-05 16:08 Me: Хвала обома"
  expected:
    - {party: "Mile Vodoinstalater", action: "одзрачиш радијаторе у дванаестици", source: 0, due: 2026-11-05, status: done}
- id: dev-sr-043
  language: sr
  category: args_party
  difficulty: easy
  scenario: owner_vs_contact_owes
  tz: Europe/Belgrade
  messages:
    - "2026-07-16 14:10 Snežana stan 12: Hoćete li VI da pozovete dimnjačara?"
    - "2026-07-16 14:13 Me: Hoću, zvaću ga sutra"
    - "2026-07-16 14:16 Snežana stan 12: Zapisala sam."
  expected:
    - {party: me, action: "pozovete dimnjačara", source: 0, due: 2026-07-17, status: waiting}
- id: dev-sr-044
  language: sr
  category: args_deadline
  difficulty: easy
  scenario: deadline_vs_mentioned_date
  tz: Europe/Belgrade
  messages:
    - "2026-03-09 09:19 Господин Радовановић: Дуг за одржавање измирићу 20. марта."
    - "2026-03-09 09:20 Me: У реду је, господине Радовановићу"
    - "2026-03-09 09:26 Господин Радовановић: Хвала на разумевању. С поштовањем."
  expected:
    - {party: "Господин Радовановић", action: "измирићу дуг за одржавање", source: 0, due: 2026-03-20, status: waiting}
- id: dev-sr-045
  language: sr
  category: lifecycle_completion
  difficulty: medium
  scenario: progress_vs_done
  tz: Europe/Belgrade
  messages:
    - "2026-06-02 10:09 Vukašin: Obradiću krštenje do četvrtka"
    - "2026-06-02 10:10 Me: Koliko ih ima?"
    - "2026-06-02 10:16 Vukašin: 600"
    - "2026-06-03 22:15 Vukašin: Na 540 sam. Beba mi se priviđa"
    - "2026-06-03 22:17 Me: Još malo"
  expected:
    - {party: "Vukašin", action: "obradiću krštenje", source: 0, due: 2026-06-04, status: waiting}
- id: dev-sr-046
  language: sr
  category: args_party
  difficulty: medium
  scenario: owner_vs_contact_owes
  tz: Europe/Belgrade
  messages:
    - "2026-10-23 09:02 Tijana office: Ja saljem spisak zaposlenih za portrete u ponedeljak, vi meni predracun danas. Ok?"
    - "2026-10-23 09:03 Me: Dogovoreno"
    - "2026-10-23 14:23 Me: <Media omitted>"
    - "2026-10-23 14:24 Tijana office: Predracun stigao, tnx"
  expected:
    - {party: "Tijana office", action: "saljem spisak zaposlenih", source: 0, due: 2026-10-26, status: waiting}
    - {party: me, action: "predracun", source: 0, due: 2026-10-23, status: done}
- id: dev-sr-047
  language: sr
  category: lifecycle_completion
  difficulty: medium
  scenario: implied_vs_stated_completion
  tz: Europe/Belgrade
  messages:
    - "2026-11-02 11:19 Snežana stan 12: Hoćete li okačiti zapisnik sa skupštine na tablu? Do srede!"
    - "2026-11-02 11:20 Me: Hoću"
    - "2026-11-04 09:15 Snežana stan 12: Pročitala sam ga jutros na tabli. Prezime mi je sa Ć a ne sa Č"
    - "2026-11-04 09:17 Me: Izvinjavam se"
  expected:
    - {party: me, action: "okačiti zapisnik sa skupštine na tablu", source: 0, due: 2026-11-04, status: done}
- id: dev-sr-048
  language: sr
  category: args_deadline
  difficulty: medium
  scenario: deadline_vs_mentioned_date
  tz: Europe/Belgrade
  messages:
    - "2026-10-09 19:17 Snežana stan 12: Kad počinje grejanje?? Smrzavamo se"
    - "2026-10-09 19:18 Me: Sezona je od 15. oktobra do 15. aprila, svake godine isto"
    - "2026-10-09 19:19 Snežana stan 12: A ako zahladi ranije?"
    - "2026-10-09 19:21 Me: To zavisi od temperature, ne od mene"
  expected: []
- id: dev-sr-049
  language: sr
  category: args_deadline
  difficulty: easy
  scenario: relative_vs_calendar_date
  tz: Europe/Belgrade
  messages:
    - "2026-06-24 08:02 Me: Kad ces da naduvas gume na rent biciklima?"
    - "2026-06-24 08:03 Đole: danas"
    - "2026-06-24 08:07 Me: Super"
  expected:
    - {party: "Đole", action: "naduvas gume na rent biciklima", source: 1, due: 2026-06-24, status: waiting}
- id: dev-sr-050
  language: sr
  category: args_party
  difficulty: hard
  scenario: outside_promise_vs_hearsay
  tz: Europe/Belgrade
  messages:
    - "2026-05-17 18:14 Dragan Beč: Šef mi obećao povišicu od prvog, kaže sigurno"
    - "2026-05-17 18:20 Me: Opa, čestitam"
    - "2026-05-17 18:22 Dragan Beč: A sin kaže da će mi on ofarbati stan. Svi nešto obećavaju, samo ti ćutiš"
    - "2026-05-17 18:26 Me: Ja sam najpošteniji"
  expected: []
- id: dev-sr-051
  language: sr
  category: lifecycle_completion
  difficulty: hard
  scenario: progress_vs_done
  tz: Europe/Belgrade
  messages:
    - "2026-02-17 09:07 Dragan Beč: Uplaćujem ti danas 400 evra za prošlu turu"
    - "2026-02-17 09:09 Me: Hvala kume"
    - "2026-02-17 17:04 Dragan Beč: <Media omitted>"
    - "2026-02-17 17:07 Dragan Beč: Evo nalog, popunjen, samo banka zatvorila pred nosom. Predajem ga sutra"
    - "2026-02-17 17:10 Me: Već sam se obradovao"
  expected:
    - {party: "Dragan Beč", action: "uplaćujem 400 evra za prošlu turu", source: 0, due: 2026-02-18, status: waiting}
- id: dev-sr-052
  language: sr
  category: lifecycle_completion
  difficulty: easy
  scenario: delivered_vs_unpromised
  tz: Europe/Belgrade
  messages:
    - "2026-06-03 10:19 Me: Потврду о вакцинацији послаћу Вам данас"
    - "2026-06-03 10:21 Господин Радовановић: Бићу Вам захвалан."
    - "2026-06-03 15:10 Me: <Media omitted>"
    - "2026-06-03 15:14 Господин Радовановић: Потврду сам уредно примио."
  expected:
    - {party: me, action: "послаћу потврду о вакцинацији", source: 0, due: 2026-06-03, status: done}
- id: dev-sr-053
  language: sr
  category: act_vs_ignore
  difficulty: hard
  scenario: promise_vs_vague_idea
  tz: Europe/Belgrade
  messages:
    - "2026-10-15 11:23 Mile Vodoinstalater: ma ja bih tebi tu vertikalu sve to izbacio i stavio plastiku i miran si pedeset godina samo to su pare a stanari ti neće dati znam ja njih"
    - "2026-10-15 11:26 Me: Neće, pitao sam"
    - "2026-10-15 11:29 Mile Vodoinstalater: e pa da se ja pitam ja bih sutra počeo al se ne pitam"
    - "2026-10-15 11:32 Me: Tako je, Mile"
  expected: []
- id: dev-sr-054
  language: sr
  category: args_party
  difficulty: medium
  scenario: own_vs_outside_party
  tz: Europe/Belgrade
  messages:
    - "2026-01-26 13:19 Баба Стана: Јел стигло оно за свиње што сте вадили крв"
    - "2026-01-26 13:21 Me: Није још. Институт из Краљева шаље налаз у четвртак, звао сам их"
    - "2026-01-26 13:24 Баба Стана: Добро сине чекамо онда"
  expected:
    - {party: third_party, action: "институт из Краљева шаље налаз", source: 1, due: 2026-01-29, status: waiting}
- id: dev-sr-055
  language: sr
  category: args_party
  difficulty: medium
  scenario: volunteer_vs_asked_member
  tz: Europe/Belgrade
  messages:
    - "2026-11-17 20:23 Snežana stan 12: Ko će da očisti ono ispred lifta???"
    - "2026-11-17 20:26 Vukašin: Onaj čiji je pas"
    - "2026-11-17 20:27 Oleg: Moj pas ne, on je kod tašta"
    - "2026-11-17 20:33 Snežana stan 12: SRAMOTA"
    - "2026-11-17 20:34 Me: Molim vas bez vike u grupi"
  expected: []
- id: dev-sr-056
  language: sr
  category: act_vs_ignore
  difficulty: medium
  scenario: accepted_vs_refused_request
  tz: Europe/Belgrade
  messages:
    - "2026-06-24 15:16 Tijana office: Da li biste slikali nas tim building u zamenu za tag na instagramu?"
    - "2026-06-24 15:17 Me: Hvala, ali ne radim za tagove"
    - "2026-06-24 15:20 Tijana office: Imamo 900 pratilaca"
    - "2026-06-24 15:21 Me: I dalje ne 🙂"
    - "2026-06-24 15:22 Tijana office: Fer"
  expected: []
- id: dev-sr-057
  language: sr
  category: args_deadline
  difficulty: easy
  scenario: deadline_vs_mentioned_date
  tz: Europe/Belgrade
  messages:
    - "2026-08-18 11:09 Oleg: Kad bude gotov moj točak?"
    - "2026-08-18 11:13 Me: Iscentriraću ga do petka"
    - "2026-08-18 11:19 Oleg: Odlično, u subotu vozim Fruška gora"
  expected:
    - {party: me, action: "iscentriraću točak", source: 1, due: 2026-08-21, status: waiting}
- id: dev-sr-058
  language: sr
  category: args_party
  difficulty: hard
  scenario: volunteer_vs_asked_member
  tz: Europe/Belgrade
  messages:
    - "2026-11-18 11:05 Vukašin: Rekao sam klijentu da ćeš ti da složiš album"
    - "2026-11-18 11:07 Me: Ja? Ja sam u Nišu cele nedelje"
    - "2026-11-18 11:11 Vukašin: Tačno. Anja?"
    - "2026-11-18 11:15 Anja: ispit u petak sorry"
    - "2026-11-18 11:19 Vukašin: Divno. Sam sam skuvao, sam ću i da pojedem. Do subote je složen"
    - "2026-11-18 11:20 Me: Tako te volim"
  expected:
    - {party: "Vukašin", action: "složiš album", source: 4, due: 2026-11-21, status: waiting}
- id: dev-sr-059
  language: sr
  category: args_required_action
  difficulty: hard
  scenario: accepted_vs_refused_request
  tz: Europe/Belgrade
  messages:
    - "2026-07-07 15:13 Tijana office: Mozete li da izbacite bivseg direktora sa grupne slike i ubacite novog?"
    - "2026-07-07 15:14 Me: Novog ne mogu, svetlo je skroz drugačije. Starog ću skloniti, to da, do četvrtka"
    - "2026-07-07 15:16 Tijana office: A sta ce biti na njegovom mestu"
    - "2026-07-07 15:18 Me: Fikus"
    - "2026-07-07 15:22 Tijana office: Prihvatljivo"
  expected:
    - {party: me, action: "izbacite bivseg direktora sa grupne slike", source: 0, due: 2026-07-09, status: waiting}
- id: dev-sr-060
  language: sr
  category: lifecycle_completion
  difficulty: hard
  scenario: implied_vs_stated_completion
  tz: Europe/Belgrade
  messages:
    - "2026-06-04 09:06 Me: Osiguranje je potvrdilo da isplaćuje štetu za krov do ponedeljka"
    - "2026-06-04 09:12 Господин Радовановић: Верујем кад видим."
    - "2026-06-08 11:10 Јасмина Поштанска: Поштовани, на рачун стамбене заједнице јутрос је прокњижен прилив од осигурања, 214.000 динара."
    - "2026-06-08 11:13 Me: To je ceo iznos"
    - "2026-06-08 11:14 Господин Радовановић: Видео сам. Верујем."
  expected:
    - {party: third_party, action: "osiguranje isplaćuje štetu za krov", source: 0, due: 2026-06-08, status: done}
- id: dev-sr-061
  language: sr
  category: args_deadline
  difficulty: medium
  scenario: range_vs_exact_day
  tz: Europe/Belgrade
  messages:
    - "2026-10-13 14:17 Јасмина Поштанска: Поводом Вашег захтева од 5. октобра, сагласност ћу припремити најкасније до краја месеца."
    - "2026-10-13 14:18 Me: Раније никако?"
    - "2026-10-13 14:21 Јасмина Поштанска: Нажалост, не могу да гарантујем ранији датум."
  expected:
    - {party: "Јасмина Поштанска", action: "припремити сагласност", source: 0, due: 2026-10-31, status: waiting}
- id: dev-sr-062
  language: sr
  category: args_party
  difficulty: medium
  scenario: volunteer_vs_asked_member
  tz: Europe/Belgrade
  messages:
    - "2026-06-24 18:12 Me: Комшије, може ли неко сутра да откључа подрум дератизацији?"
    - "2026-06-24 18:14 Snežana stan 12: Ja NE, ja se pacova bojim"
    - "2026-06-24 18:15 Oleg: Ja sam na posao do šest"
    - "2026-06-24 18:21 Господин Радовановић: Ја ћу откључати. Пензионеру је свеједно где седи."
    - "2026-06-24 18:22 Me: Хвала Вам"
  expected:
    - {party: "Господин Радовановић", action: "откључа подрум дератизацији", source: 0, due: 2026-06-25, status: waiting}
- id: dev-sr-063
  language: sr
  category: lifecycle_completion
  difficulty: hard
  scenario: implied_vs_stated_completion
  tz: Europe/Belgrade
  messages:
    - "2026-10-21 08:22 Me: Anja, vrati danas reflektore u rental. Vukašine, ti do sutra pošalji galeriju Petrovićima"
    - "2026-10-21 08:25 Anja: oki"
    - "2026-10-21 08:26 Vukašin: Razumem, druže"
    - "2026-10-21 14:08 Anja: lik iz rentala kaze da je sve ok i vratio mi depozit"
    - "2026-10-21 14:14 Vukašin: Kod mene piše upload 12%"
    - "2026-10-21 14:15 Me: Anja vodi 1:0"
  expected:
    - {party: "Anja", action: "vrati reflektore u rental", source: 0, due: 2026-10-21, status: done}
    - {party: "Vukašin", action: "pošalji galeriju Petrovićima", source: 0, due: 2026-10-22, status: waiting}
- id: dev-sr-064
  language: sr
  category: act_vs_ignore
  difficulty: medium
  scenario: promise_vs_pleasantry
  tz: Europe/Belgrade
  messages:
    - "2026-06-13 13:19 Dragan Beč: Đe si kume, šta ima"
    - "2026-06-13 13:22 Me: Evo pečemo, kazan ne staje"
    - "2026-06-13 13:24 Dragan Beč: Eh da mi je sad tamo. Slušaj, našao sam ti onaj njemački alkoholmetar, poslaću ti ga po autobusu u utorak"
    - "2026-06-13 13:25 Me: Svaka čast kume"
    - "2026-06-13 13:28 Dragan Beč: Passt, živio"
  expected:
    - {party: "Dragan Beč", action: "poslaću alkoholmetar po autobusu", source: 2, due: 2026-06-16, status: waiting}
- id: dev-sr-065
  language: sr
  category: act_vs_ignore
  difficulty: medium
  scenario: promise_vs_vague_idea
  tz: Europe/Belgrade
  messages:
    - "2026-05-14 07:09 Snežana stan 12: Komšija sa trećeg OPET buši. U sedam ujutru!!!"
    - "2026-05-14 07:10 Me: Kućni red dozvoljava radove od pola osam"
    - "2026-05-14 07:11 Snežana stan 12: Ja ću jednog dana da se odselim na Zlatibor pa nek buši do Kine"
    - "2026-05-14 07:17 Me: Razumem vas potpuno"
    - "2026-05-14 07:20 Snežana stan 12: Ne razumete, vi ne živite ovde"
  expected: []
- id: dev-sr-066
  language: sr
  category: args_deadline
  difficulty: medium
  scenario: range_vs_exact_day
  tz: Europe/Belgrade
  messages:
    - "2026-06-25 10:06 Tijana office: Izbor fotki vam saljem sledece nedelje, ove smo u reviziji"
    - "2026-06-25 10:09 Me: Nema žurbe. Do 30 komada"
    - "2026-06-25 10:10 Tijana office: Znam znam"
  expected:
    - {party: "Tijana office", action: "saljem izbor fotki", source: 0, due: 2026-07-03, status: waiting}
- id: dev-sr-067
  language: sr
  category: lifecycle_update_vs_new
  difficulty: medium
  scenario: new_date_vs_second_item
  tz: Europe/Belgrade
  messages:
    - "2026-11-02 14:22 Laci Subotica: Flaše vam šaljem u petak"
    - "2026-11-02 14:25 Me: U redu"
    - "2026-11-03 10:20 Laci Subotica: Kamion ide ranije, pa ću ih poslati već sutra, ako ne smeta"
    - "2026-11-03 10:22 Me: Još bolje"
    - "2026-11-03 10:26 Laci Subotica: I sutra ću vam uplatiti onaj povraćaj za razbijene"
  expected:
    - {party: "Laci Subotica", action: "šaljem flaše", source: 0, due: 2026-11-04, status: waiting}
    - {party: "Laci Subotica", action: "uplatiti povraćaj za razbijene", source: 4, due: 2026-11-04, status: waiting}
- id: dev-sr-068
  language: sr
  category: lifecycle_update_vs_new
  difficulty: easy
  scenario: new_date_vs_second_item
  tz: Europe/Belgrade
  messages:
    - "2026-06-16 13:17 Me: Djole, oces sutra da pokosis sljivik?"
    - "2026-06-16 13:18 Đole: ocu"
    - "2026-06-17 07:23 Đole: kisa"
    - "2026-06-17 07:25 Me: Onda u petak"
    - "2026-06-17 07:28 Đole: moze"
  expected:
    - {party: "Đole", action: "pokosis sljivik", source: 0, due: 2026-06-19, status: waiting}
- id: dev-sr-069
  language: sr
  category: lifecycle_update_vs_new
  difficulty: easy
  scenario: new_date_vs_unrelated_news
  tz: Europe/Belgrade
  messages:
    - "2026-05-15 12:17 Snežana stan 12: Jeste videli da su pomerili stanicu 26-ice??"
    - "2026-05-15 12:18 Me: Jesam, sad je kod pošte"
    - "2026-05-15 12:22 Snežana stan 12: Niko nas ništa ne pita"
  expected: []
- id: dev-sr-070
  language: sr
  category: lifecycle_completion
  difficulty: hard
  scenario: partial_vs_full_delivery
  tz: Europe/Belgrade
  messages:
    - "2026-10-12 10:02 Laci Subotica: Poslaću vam do srede atest za bakar i garanciju za novi kazan"
    - "2026-10-12 10:05 Me: Treba mi oboje za inspekciju"
    - "2026-10-13 09:20 Laci Subotica: <Media omitted>"
    - "2026-10-13 09:26 Laci Subotica: Evo, izvolite"
    - "2026-10-13 09:32 Me: Ovo je samo atest"
    - "2026-10-13 09:36 Laci Subotica: Jaj, tako je. Garancija je kod knjigovođe"
    - "2026-10-14 13:04 Laci Subotica: <Media omitted>"
    - "2026-10-14 13:07 Me: Sad je komplet, hvala Laci"
  expected:
    - {party: "Laci Subotica", action: "poslaću atest za bakar i garanciju za kazan", source: 0, due: 2026-10-14, status: done}
- id: dev-sr-071
  language: sr
  category: args_required_action
  difficulty: hard
  scenario: promise_vs_vague_idea
  tz: Europe/Belgrade
  messages:
    - "2026-08-22 16:19 Vukašin: Plan za miran život: prodam opremu, kupim koze, ugasim telefon"
    - "2026-08-22 16:22 Me: Koze se muzu u pet ujutru"
    - "2026-08-22 16:24 Vukašin: Izmena plana: zadržim opremu"
    - "2026-08-22 16:30 Me: Mudro"
  expected: []
- id: dev-sr-072
  language: sr
  category: act_vs_ignore
  difficulty: easy
  scenario: promise_vs_pleasantry
  tz: Europe/Belgrade
  messages:
    - "2026-11-18 10:12 Oleg: Dobar dan. Ja ću doneti bicikl na servis sutra, lanac skače"
    - "2026-11-18 10:16 Me: Važi, tu smo od devet"
    - "2026-11-18 10:19 Oleg: Hvala, spasibo"
  expected:
    - {party: "Oleg", action: "doneti bicikl na servis", source: 0, due: 2026-11-19, status: waiting}
- id: dev-sr-073
  language: sr
  category: act_vs_ignore
  difficulty: hard
  scenario: accepted_vs_ignored_request
  tz: Europe/Belgrade
  messages:
    - "2026-01-23 10:23 Me: Ђоле, има ли шансе да ми у суботу очистиш казан? Знам да ти је слободан дан"
    - "2026-01-23 10:29 Đole: uf"
    - "2026-01-23 10:32 Me: Плаћам дупло"
    - "2026-01-23 10:33 Đole: ajde"
  expected:
    - {party: "Đole", action: "очистиш казан", source: 0, due: 2026-01-24, status: waiting}
- id: dev-sr-074
  language: sr
  category: args_required_action
  difficulty: hard
  scenario: stated_vs_implied_action
  tz: Europe/Belgrade
  messages:
    - "2026-07-13 07:03 Me: Mile, kod Snežane opet kaplje sa plafona"
    - "2026-07-13 07:09 Mile Vodoinstalater: to ti nije cev to je fuga oko kade kod ovog iznad nema tu šta da se štemuje kao što ona priča silikon i gotovo"
    - "2026-07-13 07:10 Me: I ko će to?"
    - "2026-07-13 07:11 Mile Vodoinstalater: pa ja ko će sutra to rešavam"
  expected:
    - {party: "Mile Vodoinstalater", action: "silikon, fuga oko kade", source: 3, due: 2026-07-14, status: waiting}
- id: dev-sr-075
  language: sr
  category: act_vs_ignore
  difficulty: hard
  scenario: promise_vs_pleasantry
  tz: Europe/Belgrade
  messages:
    - "2026-06-24 19:07 Laci Subotica: Ja sam vam od ponedeljka u banji, u Kanjiži, deset dana"
    - "2026-06-24 19:11 Me: Neka, zaslužili ste"
    - "2026-06-24 19:14 Laci Subotica: Telefon će biti kod žene. Pa ćemo se već čuti, biće prilike"
    - "2026-06-24 19:17 Me: Biće, Laci. Uživajte"
  expected: []
- id: dev-sr-076
  language: sr
  category: args_party
  difficulty: hard
  scenario: own_vs_outside_party
  tz: Europe/Belgrade
  messages:
    - "2026-01-29 08:18 Mile Vodoinstalater: slušaj ja ti kopam kanal u ponedeljak to je moje a ventil na ulici ne smem da pipnem to Vodovod menja rekao mi njihov Žika dolaze u utorak sto posto"
    - "2026-01-29 08:19 Me: A ja?"
    - "2026-01-29 08:25 Mile Vodoinstalater: ti ništa ti samo gledaj"
    - "2026-01-29 08:26 Me: To umem"
  expected:
    - {party: "Mile Vodoinstalater", action: "kopam kanal", source: 0, due: 2026-02-02, status: waiting}
    - {party: third_party, action: "Vodovod menja ventil na ulici", source: 0, due: 2026-02-03, status: waiting}
- id: dev-sr-077
  language: sr
  category: args_deadline
  difficulty: hard
  scenario: anchored_vs_mentioned_date
  tz: Europe/Belgrade
  messages:
    - "2026-11-16 20:16 Vukašin: Vratiću ti objektiv"
    - "2026-11-16 20:22 Me: To si rekao i u sredu. Kad?"
    - "2026-11-16 20:26 Vukašin: Imam venčanje u subotu. Dan posle je kod tebe, majke mi"
    - "2026-11-16 20:29 Me: Sa poklopcem"
  expected:
    - {party: "Vukašin", action: "vratiću objektiv", source: 0, due: 2026-11-22, status: waiting}
- id: dev-sr-078
  language: sr
  category: args_required_action
  difficulty: easy
  scenario: owner_vs_contact_owes
  tz: Europe/Belgrade
  messages:
    - "2026-06-08 11:04 Me: Anja, hoces da obrises kartice posle bekapa danas?"
    - "2026-06-08 11:05 Anja: vazi brisem"
    - "2026-06-08 11:08 Me: Ali POSLE bekapa"
    - "2026-06-08 11:12 Anja: znaaam"
  expected:
    - {party: "Anja", action: "obrises kartice posle bekapa", source: 0, due: 2026-06-08, status: waiting}
- id: dev-sr-079
  language: sr
  category: lifecycle_update_vs_new
  difficulty: easy
  scenario: cancelled_vs_postponed
  tz: Europe/Belgrade
  messages:
    - "2026-11-04 11:03 Oleg: Naručite meni blatobrane, molim, do petak?"
    - "2026-11-04 11:07 Me: Naručiću"
    - "2026-11-05 09:02 Oleg: Izvinite, ne treba blatobrani, drug dao meni svoje"
    - "2026-11-05 09:04 Me: Ok, ne naručujem"
  expected:
    - {party: me, action: "naručite blatobrane", source: 0, due: 2026-11-06, status: cancelled}
- id: dev-sr-080
  language: sr
  category: act_vs_ignore
  difficulty: easy
  scenario: promise_vs_pleasantry
  tz: Europe/Belgrade
  messages:
    - "2026-07-06 17:20 Баба Стана: Сине крава устала и једе ко да јој ништа није било"
    - "2026-07-06 17:24 Me: Е баш ми је драго, бако"
    - "2026-07-06 17:25 Баба Стана: Бог ти здравља дао"
    - "2026-07-06 17:26 Me: И вама, поздравите деду"
  expected: []
- id: dev-sr-081
  language: sr
  category: args_required_action
  difficulty: medium
  scenario: accepted_vs_refused_request
  tz: Europe/Belgrade
  messages:
    - "2026-01-28 09:01 Dragan Beč: Kume, bi li mi na fakturi napisao da je sok, zbog carine"
    - "2026-01-28 09:02 Me: Ne bih, kume"
    - "2026-01-28 09:03 Dragan Beč: Ni kompot?"
    - "2026-01-28 09:09 Me: Ni kompot"
    - "2026-01-28 09:15 Dragan Beč: Schade"
  expected: []
- id: dev-sr-082
  language: sr
  category: args_required_action
  difficulty: easy
  scenario: request_vs_information_question
  tz: Europe/Belgrade
  messages:
    - "2026-06-18 18:22 Господин Радовановић: Мачак од јутрос преде гласније него иначе. Да ли је то разлог за бригу?"
    - "2026-06-18 18:24 Me: Ако једе и игра се, није"
    - "2026-06-18 18:25 Господин Радовановић: Једе за двојицу. Умирили сте ме."
  expected: []
- id: dev-sr-083
  language: sr
  category: act_vs_ignore
  difficulty: easy
  scenario: accepted_vs_ignored_request
  tz: Europe/Belgrade
  messages:
    - "2026-02-03 12:00 Me: Laci, možete li mi poslati uzorak čepova do petka?"
    - "2026-02-03 12:01 Laci Subotica: Kako da ne, šaljem, samo polako"
    - "2026-02-03 12:02 Me: Hvala lepo"
  expected:
    - {party: "Laci Subotica", action: "poslati uzorak čepova", source: 0, due: 2026-02-06, status: waiting}
- id: dev-sr-084
  language: sr
  category: lifecycle_update_vs_new
  difficulty: hard
  scenario: new_date_vs_second_item
  tz: Europe/Belgrade
  messages:
    - "2026-10-19 09:12 Tijana office: Uplata za event ide u sredu, a ugovor za sledecu godinu saljem u petak"
    - "2026-10-19 09:15 Me: Odlično"
    - "2026-10-21 16:16 Tijana office: Finansije kazu pare tek u ponedeljak. Za drugo nema promene"
    - "2026-10-21 16:17 Me: A da bude bar sutra?"
    - "2026-10-21 16:18 Tijana office: Pitala, ne moze. Pon."
    - "2026-10-21 16:19 Me: Dobro"
  expected:
    - {party: "Tijana office", action: "uplata za event", source: 0, due: 2026-10-26, status: waiting}
    - {party: "Tijana office", action: "saljem ugovor za sledecu godinu", source: 0, due: 2026-10-23, status: waiting}
- id: dev-sr-085
  language: sr
  category: act_vs_ignore
  difficulty: medium
  scenario: promise_vs_pleasantry
  tz: Europe/Belgrade
  messages:
    - "2026-10-12 09:00 Господин Радовановић: Поштовани, сијалица на другом спрату не ради већ трећи дан. Не жалим се, само констатујем."
    - "2026-10-12 09:06 Me: Хвала што сте јавили. Заменићу је данас"
    - "2026-10-12 19:15 Господин Радовановић: Констатујем да светли. Хвала Вам."
  expected:
    - {party: me, action: "заменићу сијалицу на другом спрату", source: 1, due: 2026-10-12, status: done}
- id: dev-sr-086
  language: sr
  category: lifecycle_completion
  difficulty: medium
  scenario: delivered_vs_unpromised
  tz: Europe/Belgrade
  messages:
    - "2026-03-13 13:15 Јасмина Поштанска: Обавештавамо Вас да је годишњи обрачун камате извршен и прокњижен."
    - "2026-03-13 13:16 Me: Нисам ништа тражио, је л' то редовно?"
    - "2026-03-13 13:17 Јасмина Поштанска: Јесте, спроводи се аутоматски за све клијенте."
    - "2026-03-13 13:19 Me: Онда у реду"
  expected: []
- id: dev-sr-087
  language: sr
  category: args_deadline
  difficulty: hard
  scenario: anchored_vs_mentioned_date
  tz: Europe/Belgrade
  messages:
    - "2026-12-09 17:00 Dragan Beč: Kume treba mi 20 litara dunje za slavu, znaš da slavim Nikoljdan"
    - "2026-12-09 17:06 Me: Znam. Spakovaću ti ih dva dana pred slavu"
    - "2026-12-09 17:10 Dragan Beč: Super, ja stižem petnaestog"
    - "2026-12-09 17:14 Me: Taman"
  expected:
    - {party: me, action: "spakovaću 20 litara dunje", source: 1, due: 2026-12-17, status: waiting}
- id: dev-sr-088
  language: sr
  category: args_required_action
  difficulty: easy
  scenario: stated_vs_implied_action
  tz: Europe/Belgrade
  messages:
    - "2026-07-15 13:18 Snežana stan 12: Interfon mi NE RADI"
    - "2026-07-15 13:20 Me: Poslaću vam električara u petak"
    - "2026-07-15 13:22 Snežana stan 12: Daj bože"
  expected:
    - {party: me, action: "poslaću električara za interfon", source: 1, due: 2026-07-17, status: waiting}
- id: dev-sr-089
  language: sr
  category: args_party
  difficulty: easy
  scenario: volunteer_vs_asked_member
  tz: Europe/Belgrade
  messages:
    - "2026-08-18 09:05 Me: Ko nosi baterije na punjenje veceras?"
    - "2026-08-18 09:08 Anja: jaa, ja cu"
    - "2026-08-18 09:09 Vukašin: Hrabro"
    - "2026-08-18 09:10 Me: Hvala Anja"
  expected:
    - {party: "Anja", action: "nosi baterije na punjenje", source: 0, due: 2026-08-18, status: waiting}
- id: dev-sr-090
  language: sr
  category: lifecycle_update_vs_new
  difficulty: hard
  scenario: new_date_vs_unrelated_news
  tz: Europe/Belgrade
  messages:
    - "2026-03-15 20:19 Dragan Beč: Mislio sam doći za Vaskrs, pa za Prvi maj, sad gledam avgust"
    - "2026-03-15 20:23 Me: Ti svake godine pomeraš"
    - "2026-03-15 20:29 Dragan Beč: Ne zavisi od mene nego od Urlauba. Možda ni tad"
    - "2026-03-15 20:31 Me: Rakija se ne kvari, kume"
  expected: []
- id: dev-sr-091
  language: sr
  category: args_party
  difficulty: easy
  scenario: owner_vs_contact_owes
  tz: Europe/Belgrade
  messages:
    - "2026-10-19 10:15 Јасмина Поштанска: Поштовани, извод за рачун стамбене заједнице послаћу Вам данас."
    - "2026-10-19 10:18 Me: Хвала, Јасмина"
    - "2026-10-19 10:20 Јасмина Поштанска: Срдачан поздрав."
  expected:
    - {party: "Јасмина Поштанска", action: "послаћу извод за рачун стамбене заједнице", source: 0, due: 2026-10-19, status: waiting}
- id: dev-sr-092
  language: sr
  category: args_deadline
  difficulty: medium
  scenario: relative_vs_calendar_date
  tz: Europe/Belgrade
  messages:
    - "2026-05-11 12:01 Баба Стана: Кад ћеш доћи да пелцујеш овце"
    - "2026-05-11 12:05 Me: Прекосутра ћу их вакцинисати, сутра сам на вашару у Чачку"
    - "2026-05-11 12:08 Баба Стана: Добро ја ћу бити код куће ди би била"
  expected:
    - {party: me, action: "вакцинисати овце", source: 1, due: 2026-05-13, status: waiting}
- id: dev-sr-093
  language: sr
  category: args_deadline
  difficulty: hard
  scenario: relative_vs_calendar_date
  tz: Europe/Belgrade
  messages:
    - "2026-10-23 08:09 Mile Vodoinstalater: onaj bojler u potkrovlju nisam zaboravio nego ovaj utorak što dolazi ne mogu imam sahranu pa ti ga menjam onaj tamo utorak iza njega"
    - "2026-10-23 08:15 Me: Znači za jedanaest dana"
    - "2026-10-23 08:21 Mile Vodoinstalater: ti si školovan ti broj"
  expected:
    - {party: "Mile Vodoinstalater", action: "menjam bojler u potkrovlju", source: 0, due: 2026-11-03, status: waiting}
- id: dev-sr-094
  language: sr
  category: args_party
  difficulty: hard
  scenario: owner_vs_contact_owes
  tz: Europe/Belgrade
  messages:
    - "2026-01-26 15:11 Laci Subotica: Hoćete vi doći po burad ili da ja šaljem?"
    - "2026-01-26 15:14 Me: Kombi mi je crko"
    - "2026-01-26 15:20 Laci Subotica: Jaj. Onda nemojte vi ništa, dovešću ih ja u četvrtak, ionako idem ćerki"
    - "2026-01-26 15:23 Me: Spasli ste me"
  expected:
    - {party: "Laci Subotica", action: "dovešću burad", source: 2, due: 2026-01-29, status: waiting}
- id: dev-sr-095
  language: sr
  category: lifecycle_completion
  difficulty: easy
  scenario: delivered_vs_unpromised
  tz: Europe/Belgrade
  messages:
    - "2026-06-08 08:03 Me: Djole, zameni danas plocice na crvenom Capriolu"
    - "2026-06-08 08:09 Đole: vazi"
    - "2026-06-08 12:08 Đole: gotovo"
    - "2026-06-08 12:12 Me: Top"
  expected:
    - {party: "Đole", action: "zameni plocice na crvenom Capriolu", source: 0, due: 2026-06-08, status: done}
