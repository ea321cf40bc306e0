- id: train-sr-001
  language: sr
  category: args_required_action
  difficulty: easy
  scenario: owner_vs_contact_owes
  tz: Europe/Belgrade
  messages:
    - "2026-01-15 13:00 Dragan: mozes da mi zamenis metlice kad vec stoji kod tebe"
    - "2026-01-15 13:05 Me: moze"
  expected:
    - {party: me, action: "zamenis metlice", source: 0, due: null, status: waiting}
- id: train-sr-002
  language: sr
  category: args_required_action
  difficulty: easy
  scenario: request_vs_information_question
  tz: Europe/Belgrade
  messages:
    - "2026-08-08 12:10 Lena: jel boli tetovaža na rebrima"
    - "2026-08-08 12:11 Me: iskreno da"
    - "2026-08-08 12:12 Lena: cenim iskrenost"
  expected: []
- id: train-sr-003
  language: sr
  category: args_party
  difficulty: medium
  scenario: own_vs_outside_party
  tz: Europe/Belgrade
  messages:
    - "2026-11-04 14:40 Ksenija: dokle smo sa tužbom"
    - "2026-11-04 14:48 Me: čeka se veštak, obavezao se da preda nalaz do 20. novembra"
    - "2026-11-04 14:51 Ksenija: uh dobro"
  expected:
    - {party: third_party, action: "veštak preda nalaz", source: 1, due: 2026-11-20, status: waiting}
- id: train-sr-004
  language: sr
  category: lifecycle_update_vs_new
  difficulty: hard
  scenario: cancelled_vs_postponed
  tz: Europe/Belgrade
  messages:
    - "2026-04-22 08:55 Aca: ja cu danas okaciti oglas za konobara"
    - "2026-04-22 09:07 Jovana: ja pravim raspored do petka"
    - "2026-04-22 13:10 Me: Aco ne treba oglas, vraca se Mare"
    - "2026-04-22 13:18 Jovana: onda moram sve ispocetka, dajte mi do nedelje"
    - "2026-04-22 13:21 Me: ok"
  expected:
    - {party: "Aca", action: "okaciti oglas za konobara", source: 0, due: 2026-04-22, status: cancelled}
    - {party: "Jovana", action: "pravim raspored", source: 1, due: 2026-04-26, status: waiting}
- id: train-sr-005
  language: sr
  category: args_party
  difficulty: medium
  scenario: owner_vs_contact_owes
  tz: Europe/Belgrade
  messages:
    - "2026-06-02 11:50 Неда: ја ћу позвати госте, а ви наручите цвеће, може?"
    - "2026-06-02 11:51 Me: може"
  expected:
    - {party: "Неда", action: "позвати госте", source: 0, due: null, status: waiting}
    - {party: me, action: "наручите цвеће", source: 0, due: null, status: waiting}
- id: train-sr-006
  language: sr
  category: lifecycle_update_vs_new
  difficulty: easy
  scenario: new_date_vs_unrelated_news
  tz: Europe/Belgrade
  messages:
    - "2026-09-08 13:30 Keka: pijaca od oktobra radi samo do 2"
    - "2026-09-08 13:38 Me: opet menjaju"
  expected: []
- id: train-sr-007
  language: sr
  category: lifecycle_update_vs_new
  difficulty: medium
  scenario: new_date_vs_unrelated_news
  tz: Europe/Belgrade
  messages:
    - "2026-10-29 18:20 Nata: opet sam odlozila dijetu za ponedeljak"
    - "2026-10-29 18:28 Me: koji po redu"
    - "2026-10-29 18:45 Nata: ne brojim, ti si nutricionista ne inspektor"
  expected: []
- id: train-sr-008
  language: sr
  category: act_vs_ignore
  difficulty: medium
  scenario: promise_vs_forecast
  tz: Europe/Belgrade
  messages:
    - "2026-09-28 08:45 Bane: bice ostra zima kazu"
    - "2026-09-28 08:47 Me: nek bude, meni ce da skoci prodaja guma"
    - "2026-09-28 08:59 Bane: ti ces i iz potopa da izadjes s profitom"
  expected: []
- id: train-sr-009
  language: sr
  category: lifecycle_completion
  difficulty: medium
  scenario: implied_vs_stated_completion
  tz: Europe/Belgrade
  messages:
    - "2026-06-30 10:00 Me: lizing kuca je obecala brisanje zaloge do petka"
    - "2026-07-02 14:35 Nebojsa: gledam u registru, nema je vise!"
    - "2026-07-02 14:37 Me: e to"
  expected:
    - {party: third_party, action: "lizing kuca brisanje zaloge", source: 0, due: 2026-07-03, status: done}
- id: train-sr-010
  language: sr
  category: args_deadline
  difficulty: medium
  scenario: deadline_vs_mentioned_date
  tz: Europe/Belgrade
  messages:
    - "2026-12-14 10:00 Боривоје: кад беше рок за порез на имовину"
    - "2026-12-14 10:01 Me: прошао је, средином новембра. следећи је у фебруару"
    - "2026-12-14 10:09 Боривоје: добро је, тај сам платио"
  expected: []
- id: train-sr-011
  language: sr
  category: act_vs_ignore
  difficulty: easy
  scenario: promise_vs_pleasantry
  tz: Europe/Belgrade
  messages:
    - "2026-12-19 11:30 Me: Srećna slava domaćine, tebi i ukućanima!"
    - "2026-12-19 11:38 Radovan: Hvala brate, živ bio 🍷"
  expected: []
- id: train-sr-012
  language: sr
  category: lifecycle_update_vs_new
  difficulty: easy
  scenario: new_date_vs_second_item
  tz: Europe/Belgrade
  messages:
    - "2026-02-09 11:10 Me: ključeve od lokala vam predajem u sredu"
    - "2026-02-10 17:25 Me: moleri kasne, ipak u petak"
    - "2026-02-10 17:42 Danilo: nema problema"
  expected:
    - {party: me, action: "predajem ključeve od lokala", source: 0, due: 2026-02-13, status: waiting}
- id: train-sr-013
  language: sr
  category: args_party
  difficulty: easy
  scenario: outside_promise_vs_hearsay
  tz: Europe/Belgrade
  messages:
    - "2026-10-22 18:40 Стрина: Мали Пеђа ће да упише ветерину"
    - "2026-10-22 19:04 Me: свака част, биће ми конкуренција"
  expected: []
- id: train-sr-014
  language: sr
  category: lifecycle_completion
  difficulty: hard
  scenario: implied_vs_stated_completion
  tz: Europe/Belgrade
  messages:
    - "2026-10-21 08:30 Me: Тања пошаљи позиве за скупштину станара, Бојане ти плати чистачицу до петка"
    - "2026-10-21 08:47 Тања: важи"
    - "2026-10-21 08:52 Бојан: ок"
    - "2026-10-23 13:00 Тања: већ се троје жалило на термин, значи свима је стигло 😄"
    - "2026-10-23 13:08 Бојан: ја сам подигао паре, нисам је још ухватио"
  expected:
    - {party: "Тања", action: "пошаљи позиве за скупштину станара", source: 0, due: null, status: done}
    - {party: "Бојан", action: "плати чистачицу", source: 0, due: 2026-10-23, status: waiting}
- id: train-sr-015
  language: sr
  category: args_deadline
  difficulty: hard
  scenario: anchored_vs_mentioned_date
  tz: Europe/Belgrade
  messages:
    - "2026-08-25 18:55 Rajko: penzija mi leze desetog, dva dana posle toga ti nosim za drva"
    - "2026-08-25 18:56 Me: moze cika Rajko, proslog puta ste i poranili"
  expected:
    - {party: "Rajko", action: "nosim za drva", source: 0, due: 2026-09-12, status: waiting}
- id: train-sr-016
  language: sr
  category: args_party
  difficulty: easy
  scenario: owner_vs_contact_owes
  tz: Europe/Belgrade
  messages:
    - "2026-01-13 09:50 Me: pošaljite mi stanje brojila molim vas"
    - "2026-01-13 10:02 Podstanar Luka: hoću"
  expected:
    - {party: "Podstanar Luka", action: "pošaljite stanje brojila", source: 0, due: null, status: waiting}
- id: train-sr-017
  language: sr
  category: act_vs_ignore
  difficulty: medium
  scenario: stated_vs_implied_action
  tz: Europe/Belgrade
  messages:
    - "2026-11-11 12:20 Gđa Perić: Nikako ne mogu da nađem svoj primerak testamenta"
    - "2026-11-11 12:32 Me: Ništa ne brinite, iskopiraću vam naš"
  expected:
    - {party: me, action: "iskopiraću primerak testamenta", source: 1, due: null, status: waiting}
- id: train-sr-018
  language: sr
  category: args_deadline
  difficulty: hard
  scenario: anchored_vs_mentioned_date
  tz: Europe/Belgrade
  messages:
    - "2026-05-14 13:40 Me: krštenje je u nedelju 24og jel tako? tortu vam donosim dan ranije"
    - "2026-05-14 14:04 Anđela: tako je. samo ne u petak, tad smo kod mojih"
  expected:
    - {party: me, action: "donosim tortu", source: 0, due: 2026-05-23, status: waiting}
- id: train-sr-019
  language: sr
  category: args_deadline
  difficulty: easy
  scenario: deadline_vs_mentioned_date
  tz: Europe/Belgrade
  messages:
    - "2026-02-03 12:10 Me: сат ћу вам поправити до суботе"
    - "2026-02-03 12:12 Господин Вук: Врло добро"
  expected:
    - {party: me, action: "поправити сат", source: 0, due: 2026-02-07, status: waiting}
- id: train-sr-020
  language: sr
  category: args_required_action
  difficulty: medium
  scenario: one_action_vs_two
  tz: Europe/Belgrade
  messages:
    - "2026-06-26 14:20 Me: za upis mi trebaju lekarsko, lična karta i uplatnica"
    - "2026-06-26 14:25 Vukašin: donosim sve u ponedeljak"
  expected:
    - {party: "Vukašin", action: "donosim lekarsko, lična karta i uplatnica", source: 0, due: 2026-06-29, status: waiting}
- id: train-sr-021
  language: sr
  category: lifecycle_update_vs_new
  difficulty: medium
  scenario: new_date_vs_second_item
  tz: Europe/Belgrade
  messages:
    - "2026-07-14 12:05 Me: odštampaću vam 200 majica do petka"
    - "2026-07-15 09:30 Klub Marko: mogu li plave umesto belih"
    - "2026-07-15 09:47 Me: mogu ali onda utorak"
    - "2026-07-15 09:52 Klub Marko: važi"
  expected:
    - {party: me, action: "odštampaću 200 majica", source: 0, due: 2026-07-21, status: waiting}
- id: train-sr-022
  language: sr
  category: args_required_action
  difficulty: hard
  scenario: stated_vs_implied_action
  tz: Europe/Belgrade
  messages:
    - "2026-05-20 09:25 Гордана: оне две фактуре што су дупло прокњижене, шта ћемо с тим"
    - "2026-05-20 09:37 Me: мартовску сам већ сторнирала"
    - "2026-05-20 09:37 Me: другу ћу чим ми проради програм"
  expected:
    - {party: me, action: "сторнирати другу фактуру", source: 2, due: null, status: waiting}
- id: train-sr-023
  language: sr
  category: lifecycle_update_vs_new
  difficulty: hard
  scenario: new_date_vs_second_item
  tz: Europe/Belgrade
  messages:
    - "2026-08-03 14:15 Славко: кирију за њиву доносим у четвртак"
    - "2026-08-06 19:30 Славко: комбајн ми стао, биће у суботу"
    - "2026-08-08 20:05 Me: Славко?"
    - "2026-08-08 20:06 Славко: срамота ме је. прекосутра, па макар пешке"
  expected:
    - {party: "Славко", action: "доносим кирију за њиву", source: 0, due: 2026-08-10, status: waiting}
- id: train-sr-024
  language: sr
  category: args_required_action
  difficulty: medium
  scenario: one_action_vs_two
  tz: Europe/Belgrade
  messages:
    - "2026-12-03 10:55 Me: večeras ću ti prebaciti podatke na novi disk i reinstalirati windows"
    - "2026-12-03 11:12 Čeda: samo slike unuka da ne nestanu"
  expected:
    - {party: me, action: "prebaciti podatke na novi disk", source: 0, due: 2026-12-03, status: waiting}
    - {party: me, action: "reinstalirati windows", source: 0, due: 2026-12-03, status: waiting}
- id: train-sr-025
  language: sr
  category: args_deadline
  difficulty: easy
  scenario: deadline_vs_mentioned_date
  tz: Europe/Belgrade
  messages:
    - "2026-04-20 09:35 Nevena: školarinu uplaćujem 5. maja"
    - "2026-04-20 09:43 Me: u redu, hvala"
  expected:
    - {party: "Nevena", action: "uplaćujem školarinu", source: 0, due: 2026-05-05, status: waiting}
- id: train-sr-026
  language: sr
  category: act_vs_ignore
  difficulty: medium
  scenario: promise_vs_hedge
  tz: Europe/Belgrade
  messages:
    - "2026-03-03 13:35 Me: Žare jel možeš da mi prebaciš pesak u subotu"
    - "2026-03-03 13:47 Žare: ne bih ti ništa obećavao, kamion mi nešto lupa"
    - "2026-03-03 13:50 Me: razumem"
  expected: []
- id: train-sr-027
  language: sr
  category: lifecycle_completion
  difficulty: hard
  scenario: implied_vs_stated_completion
  tz: Europe/Belgrade
  messages:
    - "2026-06-12 15:05 Relja: dug za treninge resavam do ponedeljka"
    - "2026-06-15 20:40 Relja: pogledaj u fioku ispod kase"
    - "2026-06-15 20:57 Me: opa. i jos cokolada"
    - "2026-06-15 21:02 Relja: kamata"
  expected:
    - {party: "Relja", action: "resavam dug za treninge", source: 0, due: 2026-06-15, status: done}
- id: train-sr-028
  language: sr
  category: act_vs_ignore
  difficulty: medium
  scenario: promise_vs_pleasantry
  tz: Europe/Belgrade
  messages:
    - "2026-05-22 18:10 Тамара: матура је била бајка, сви су питали ко ме шминкао"
    - "2026-05-22 18:15 Me: јаој дивно!!"
    - "2026-05-22 18:23 Тамара: плакала сам и ништа се није размазало. послаћу вам слике за инстаграм"
    - "2026-05-22 18:28 Me: ❤️"
  expected:
    - {party: "Тамара", action: "послаћу слике за инстаграм", source: 2, due: null, status: waiting}
- id: train-sr-029
  language: sr
  category: act_vs_ignore
  difficulty: hard
  scenario: promise_vs_sarcasm
  tz: Europe/Belgrade
  messages:
    - "2026-11-30 19:35 Dunja: glupo mi je da opet trazim onaj spisak vezbi, treci put ga gubim"
    - "2026-11-30 19:40 Me: ne bi bila prva. stize ti, i to plastificiran"
    - "2026-11-30 19:41 Dunja: 🙈"
  expected:
    - {party: me, action: "stize spisak vezbi", source: 1, due: null, status: waiting}
- id: train-sr-030
  language: sr
  category: lifecycle_update_vs_new
  difficulty: easy
  scenario: new_date_vs_second_item
  tz: Europe/Belgrade
  messages:
    - "2026-11-18 15:00 Filip: sutra ti saljem tekst za sajt"
    - "2026-11-18 15:00 Filip: a u ponedeljak cu ti uplatiti hosting"
    - "2026-11-18 15:01 Me: 👌"
  expected:
    - {party: "Filip", action: "saljem tekst za sajt", source: 0, due: 2026-11-19, status: waiting}
    - {party: "Filip", action: "uplatiti hosting", source: 1, due: 2026-11-23, status: waiting}
- id: train-sr-031
  language: sr
  category: args_deadline
  difficulty: hard
  scenario: anchored_vs_mentioned_date
  tz: Europe/Belgrade
  messages:
    - "2026-10-02 15:35 Me: danas ne stižem ništa. obračun šaljem u utorak pre podne, a aneks tri dana kasnije"
    - "2026-10-02 15:38 Milena: ok, ja sam u ponedeljak ionako na putu"
  expected:
    - {party: me, action: "šaljem obračun", source: 0, due: 2026-10-06, status: waiting}
    - {party: me, action: "šaljem aneks", source: 0, due: 2026-10-09, status: waiting}
- id: train-sr-032
  language: sr
  category: lifecycle_completion
  difficulty: medium
  scenario: progress_vs_done
  tz: Europe/Belgrade
  messages:
    - "2026-03-02 11:50 Me: do četvrtka ću vam ukoričiti master rad"
    - "2026-03-04 18:00 Isidora: jel gotovo?? 😬"
    - "2026-03-04 18:01 Me: zalepljeno, još samo zlatotisak"
  expected:
    - {party: me, action: "ukoričiti master rad", source: 0, due: 2026-03-05, status: waiting}
- id: train-sr-033
  language: sr
  category: args_required_action
  difficulty: hard
  scenario: promise_vs_advice
  tz: Europe/Belgrade
  messages:
    - "2026-10-16 20:30 Me: da sam na tvom mestu ja bih prodao bagremov a livadski cuvao do proleca"
    - "2026-10-16 20:35 Sima: a ja bih na tvom kupio jos kosnica"
    - "2026-10-16 20:36 Me: lako je nama tudjim parama"
  expected: []
- id: train-sr-034
  language: sr
  category: args_party
  difficulty: medium
  scenario: volunteer_vs_asked_member
  tz: Europe/Belgrade
  messages:
    - "2026-02-27 07:30 Me: ko vozi turu za Nis u ponedeljak"
    - "2026-02-27 07:32 Rale: meni istice tahograf kartica, ne smem"
    - "2026-02-27 07:40 Djole: ja cu"
    - "2026-02-27 07:41 Me: 👍"
  expected:
    - {party: "Djole", action: "vozi turu za Nis", source: 0, due: 2026-03-02, status: waiting}
- id: train-sr-035
  language: sr
  category: args_required_action
  difficulty: hard
  scenario: owner_vs_contact_owes
  tz: Europe/Belgrade
  messages:
    - "2026-03-31 15:20 Милош: купац тражи да спустимо пет хиљада и да оставимо кухињу"
    - "2026-03-31 15:32 Me: цену не дирамо. јавићу му сутра да кухиња може"
    - "2026-03-31 15:37 Милош: ок, ја ћу испразнити подрум. а можда и окречим, видећу"
  expected:
    - {party: me, action: "јавићу купцу да кухиња може", source: 1, due: 2026-04-01, status: waiting}
    - {party: "Милош", action: "испразнити подрум", source: 2, due: null, status: waiting}
- id: train-sr-036
  language: sr
  category: args_party
  difficulty: medium
  scenario: outside_promise_vs_hearsay
  tz: Europe/Belgrade
  messages:
    - "2026-09-19 10:15 Cira: prica se po selu da ce hladnjace dogodine placati malinu 600"
    - "2026-09-19 10:27 Me: ko prica"
    - "2026-09-19 10:28 Cira: pa ljudi ispred zadruge"
  expected: []
- id: train-sr-037
  language: sr
  category: lifecycle_update_vs_new
  difficulty: easy
  scenario: cancelled_vs_postponed
  tz: Europe/Belgrade
  messages:
    - "2026-06-04 09:50 Me: испећи ћу вам прасе за недељу"
    - "2026-06-05 12:15 Томислав: ништа од прасета, отказујемо, гости не долазе"
    - "2026-06-05 12:27 Me: у реду"
  expected:
    - {party: me, action: "испећи прасе", source: 0, due: 2026-06-07, status: cancelled}
- id: train-sr-038
  language: sr
  category: args_party
  difficulty: easy
  scenario: own_vs_outside_party
  tz: Europe/Belgrade
  messages:
    - "2026-05-06 13:10 Me: из АПР-а су рекли да ће решење послати у петак"
    - "2026-05-06 13:15 Владан: одлично, чекамо"
  expected:
    - {party: third_party, action: "из АПР-а послати решење", source: 0, due: 2026-05-08, status: waiting}
- id: train-sr-039
  language: sr
  category: act_vs_ignore
  difficulty: hard
  scenario: volunteer_vs_asked_member
  tz: Europe/Belgrade
  messages:
    - "2026-09-04 14:25 Me: neko bi morao da odnese pazar u banku"
    - "2026-09-04 14:27 Ivana: pljušti"
    - "2026-09-04 14:51 Steva: ja sam prošli put"
    - "2026-09-04 14:52 Ivana: prošli put je bio u maju Stevo"
    - "2026-09-04 15:16 Steva: dobro bre nosim ga pre 4"
  expected:
    - {party: "Steva", action: "odnese pazar u banku", source: 0, due: 2026-09-04 16:00, status: waiting}
- id: train-sr-040
  language: sr
  category: args_deadline
  difficulty: medium
  scenario: range_vs_exact_day
  tz: Europe/Belgrade
  messages:
    - "2026-03-10 14:05 Јасна: имате ли неку идеју кад ће превод"
    - "2026-03-10 14:13 Me: почетком следеће недеље вам га шаљем"
    - "2026-03-10 14:14 Јасна: одговара"
  expected:
    - {party: me, action: "шаљем превод", source: 1, due: 2026-03-16, status: waiting}
- id: train-sr-041
  language: sr
  category: args_required_action
  difficulty: easy
  scenario: promise_vs_advice
  tz: Europe/Belgrade
  messages:
    - "2026-11-24 16:45 Ognjen: overicu punomocje kod notara"
    - "2026-11-24 16:46 Me: odlicno"
  expected:
    - {party: "Ognjen", action: "overicu punomocje kod notara", source: 0, due: null, status: waiting}
- id: train-sr-042
  language: sr
  category: args_deadline
  difficulty: easy
  scenario: deadline_vs_mentioned_date
  tz: Europe/Belgrade
  messages:
    - "2026-07-29 16:20 Pavle: kad vam je kolektivni"
    - "2026-07-29 16:44 Me: od 3. do 17. avgusta"
  expected: []
- id: train-sr-043
  language: sr
  category: lifecycle_completion
  difficulty: easy
  scenario: delivered_vs_unpromised
  tz: Europe/Belgrade
  messages:
    - "2026-05-25 13:30 Me: mozes da zalijes rasad veceras"
    - "2026-05-25 13:47 Miki: mogu"
    - "2026-05-25 20:15 Miki: zaliveno"
  expected:
    - {party: "Miki", action: "zalijes rasad", source: 0, due: 2026-05-25, status: done}
- id: train-sr-044
  language: sr
  category: lifecycle_completion
  difficulty: medium
  scenario: delivered_vs_unpromised
  tz: Europe/Belgrade
  messages:
    - "2026-10-11 19:20 Јова: испекли смо ракију, готов посао, 120 литара"
    - "2026-10-11 19:28 Me: алал вера, ја своју још нисам ни почео"
  expected: []
- id: train-sr-045
  language: sr
  category: lifecycle_completion
  difficulty: hard
  scenario: partial_vs_full_delivery
  tz: Europe/Belgrade
  messages:
    - "2026-04-06 09:40 Me: u sredu vam montiram komarnike, sva cetiri"
    - "2026-04-08 16:10 Me: zavrsio sam, kljuc je kod komsinice"
    - "2026-04-08 18:45 Snezana: hvala ali na kupatilu ga nema"
    - "2026-04-08 19:09 Me: au, ostao u kombiju. sutra ga stavljam"
  expected:
    - {party: me, action: "montiram sva cetiri komarnika", source: 0, due: 2026-04-09, status: waiting}
- id: train-sr-046
  language: sr
  category: args_deadline
  difficulty: hard
  scenario: promise_vs_hedge
  tz: Europe/Belgrade
  messages:
    - "2026-01-21 11:15 Страхиња: хоће ли кров моћи до Ускрса"
    - "2026-01-21 11:17 Me: ко ће га знати. ако стегне, ни до Ђурђевдана. нећу да се обавезујем док не видим греде"
    - "2026-01-21 11:22 Страхиња: поштено"
  expected: []
- id: train-sr-047
  language: sr
  category: lifecycle_update_vs_new
  difficulty: hard
  scenario: new_date_vs_repeated_promise
  tz: Europe/Belgrade
  messages:
    - "2026-11-10 10:20 Me: žalbu predajem u petak"
    - "2026-11-11 15:45 Ljiljana: a da sačekamo sledeću nedelju, možda se javi"
    - "2026-11-11 15:50 Me: ne smemo, ističe rok. ide kako sam rekla"
    - "2026-11-11 15:51 Me: i tražiću uvid u spise u ponedeljak"
  expected:
    - {party: me, action: "predajem žalbu", source: 0, due: 2026-11-13, status: waiting}
    - {party: me, action: "tražiću uvid u spise", source: 3, due: 2026-11-16, status: waiting}
- id: train-sr-048
  language: sr
  category: args_deadline
  difficulty: medium
  scenario: range_vs_exact_day
  tz: Europe/Belgrade
  messages:
    - "2026-09-11 17:25 Iva: mozes do kraja meseca da mi zavrsis ilustracije"
    - "2026-09-11 17:33 Me: mogu, komotno"
  expected:
    - {party: me, action: "zavrsis ilustracije", source: 0, due: 2026-09-30, status: waiting}
- id: train-sr-049
  language: sr
  category: args_required_action
  difficulty: hard
  scenario: accepted_vs_refused_request
  tz: Europe/Belgrade
  messages:
    - "2026-07-13 11:40 Tijana: the client hoće i baner i newsletter i reel, do srede"
    - "2026-07-13 11:45 Me: baner ću uraditi. za ostalo nek nađu nekog ko ne spava"
    - "2026-07-13 11:53 Tijana: fair"
  expected:
    - {party: me, action: "uraditi baner", source: 0, due: 2026-07-15, status: waiting}
- id: train-sr-050
  language: sr
  category: act_vs_ignore
  difficulty: hard
  scenario: accepted_vs_ignored_request
  tz: Europe/Belgrade
  messages:
    - "2026-02-12 16:00 Me: Мишо потпиши ми онај записник до понедељка"
    - "2026-02-12 16:17 Миша: знаш кога сам срео на пијаци"
    - "2026-02-12 16:18 Миша: Жику из војске!!"
    - "2026-02-12 16:35 Me: ма није могуће, жив је?"
    - "2026-02-12 16:59 Миша: и дебљи од мене"
  expected: []
- id: train-sr-051
  language: sr
  category: args_party
  difficulty: hard
  scenario: volunteer_vs_asked_member
  tz: Europe/Belgrade
  messages:
    - "2026-12-09 15:15 Me: jel moze neko da pokupi paketice od dobavljaca"
    - "2026-12-09 15:17 Maja: mislim da je Igor hteo"
    - "2026-12-09 15:22 Igor: ja?? prvi put cujem"
    - "2026-12-09 15:39 Maja: onda sam sanjala"
  expected: []
- id: train-sr-052
  language: sr
  category: lifecycle_completion
  difficulty: medium
  scenario: implied_vs_stated_completion
  tz: Europe/Belgrade
  messages:
    - "2026-08-13 12:25 Katarina: možete li da proverite da li hotel prima pse"
    - "2026-08-13 12:27 Me: proveriću"
    - "2026-08-13 15:10 Me: primaju, do 10 kila, bez doplate"
    - "2026-08-13 15:27 Katarina: ima 11 ali ćutaćemo"
  expected:
    - {party: me, action: "proverite da li hotel prima pse", source: 0, due: null, status: done}
- id: train-sr-053
  language: sr
  category: act_vs_ignore
  difficulty: easy
  scenario: request_vs_information_question
  tz: Europe/Belgrade
  messages:
    - "2026-07-23 09:10 Sanja: jel primate kartice"
    - "2026-07-23 09:18 Me: primamo sve osim ameriken"
    - "2026-07-23 09:21 Sanja: top"
  expected: []
- id: train-sr-054
  language: sr
  category: act_vs_ignore
  difficulty: hard
  scenario: promise_vs_sarcasm
  tz: Europe/Belgrade
  messages:
    - "2026-06-16 11:05 Kum: aj mi sredi papire za vikendicu do sutra, ti to zacas"
    - "2026-06-16 11:07 Me: aha, i legalizovacu ti usput pola Zlatibora"
    - "2026-06-16 11:08 Kum: 😂 dobro de"
  expected: []
- id: train-sr-055
  language: sr
  category: args_party
  difficulty: hard
  scenario: outside_promise_vs_hearsay
  tz: Europe/Belgrade
  messages:
    - "2026-07-09 20:10 Vesna: horoskop mi kaze \"do petka ce vam neko vratiti stari dug\""
    - "2026-07-09 20:11 Me: ja ti nista ne dugujem da se razumemo"
    - "2026-07-09 20:12 Vesna: znam, samo proveravam redom 😂"
  expected: []
- id: train-sr-056
  language: sr
  category: args_required_action
  difficulty: medium
  scenario: stated_vs_implied_action
  tz: Europe/Belgrade
  messages:
    - "2026-02-18 08:40 Радмила: веш машина шета по купатилу, јутрос стигла до врата"
    - "2026-02-18 08:41 Me: амортизери. заменићу их у петак"
  expected:
    - {party: me, action: "заменићу амортизере", source: 1, due: 2026-02-20, status: waiting}
- id: train-sr-057
  language: sr
  category: act_vs_ignore
  difficulty: easy
  scenario: accepted_vs_ignored_request
  tz: Europe/Belgrade
  messages:
    - "2026-01-26 10:20 Милица: можете ли да ми издате потврду да дете похађа вртић"
    - "2026-01-26 10:22 Me: наравно, написаћу је данас"
  expected:
    - {party: me, action: "издате потврду да дете похађа вртић", source: 0, due: 2026-01-26, status: waiting}
- id: train-sr-058
  language: sr
  category: act_vs_ignore
  difficulty: easy
  scenario: promise_vs_pleasantry
  tz: Europe/Belgrade
  messages:
    - "2026-04-15 15:45 Uros: vraticu ti busilicu sutra"
    - "2026-04-15 15:50 Me: vazi"
  expected:
    - {party: "Uros", action: "vraticu busilicu", source: 0, due: 2026-04-16, status: waiting}
- id: train-sr-059
  language: sr
  category: args_required_action
  difficulty: medium
  scenario: promise_vs_advice
  tz: Europe/Belgrade
  messages:
    - "2026-09-21 19:10 Bojana: kako da skinem vosak sa stolnjaka"
    - "2026-09-21 19:27 Me: stavis papir preko i predjes mlakom peglom"
    - "2026-09-21 19:51 Bojana: vidi stvarno, ostade bez musterije 😄"
  expected: []
- id: train-sr-060
  language: sr
  category: args_party
  difficulty: hard
  scenario: volunteer_vs_asked_member
  tz: Europe/Belgrade
  messages:
    - "2026-03-23 09:05 Me: Лазо хоћеш ти да избушиш за климу?"
    - "2026-03-23 09:06 Лаза: немам круну, нека Срђан"
    - "2026-03-23 09:23 Срђан: ајде ја ћу сутра. а Лаза нек донесе носаче"
    - "2026-03-23 09:40 Лаза: донећу"
  expected:
    - {party: "Срђан", action: "избушиш за климу", source: 0, due: 2026-03-24, status: waiting}
    - {party: "Лаза", action: "донесе носаче", source: 2, due: null, status: waiting}
- id: train-sr-061
  language: sr
  category: lifecycle_completion
  difficulty: easy
  scenario: delivered_vs_unpromised
  tz: Europe/Belgrade
  messages:
    - "2026-02-25 09:15 Me: данас ћу вам послати предрачун"
    - "2026-02-25 11:40 Me: <Media omitted>"
    - "2026-02-25 11:52 Хотел Бор: стигао, хвала"
  expected:
    - {party: me, action: "послати предрачун", source: 0, due: 2026-02-25, status: done}
- id: train-sr-062
  language: sr
  category: args_deadline
  difficulty: easy
  scenario: relative_vs_calendar_date
  tz: Europe/Belgrade
  messages:
    - "2026-11-05 10:50 Me: prekosutra ti donosim sadnice"
    - "2026-11-05 11:14 Zdravko: ajde super"
  expected:
    - {party: me, action: "donosim sadnice", source: 0, due: 2026-11-07, status: waiting}
- id: train-sr-063
  language: sr
  category: lifecycle_update_vs_new
  difficulty: hard
  scenario: accepted_vs_refused_request
  tz: Europe/Belgrade
  messages:
    - "2026-01-23 12:40 Pedja: jel bi mogao da mi promenis pragove na gitari do srede"
    - "2026-01-23 12:43 Me: ne radim pragove vise"
    - "2026-01-23 12:46 Pedja: ni do marta?"
    - "2026-01-23 12:54 Me: nije do roka druze, prodao sam alat"
  expected: []
- id: train-sr-064
  language: sr
  category: args_party
  difficulty: hard
  scenario: own_vs_outside_party
  tz: Europe/Belgrade
  messages:
    - "2026-10-13 11:25 Gospodin Ilić: Da li vi šaljete nalaz lekaru?"
    - "2026-10-13 11:42 Me: Ne mi, laboratorija će ga poslati direktno do četvrtka. Ja ću vam zakazati kontrolu"
    - "2026-10-13 11:47 Gospodin Ilić: Hvala"
  expected:
    - {party: third_party, action: "laboratorija će poslati nalaz lekaru", source: 1, due: 2026-10-15, status: waiting}
    - {party: me, action: "zakazati kontrolu", source: 1, due: null, status: waiting}
- id: train-sr-065
  language: sr
  category: args_party
  difficulty: easy
  scenario: owner_vs_contact_owes
  tz: Europe/Belgrade
  messages:
    - "2026-08-17 17:00 Olja: hoces da mi uramis onaj goblen"
    - "2026-08-17 17:12 Me: hocu naravno"
  expected:
    - {party: me, action: "uramis goblen", source: 0, due: null, status: waiting}
- id: train-sr-066
  language: sr
  category: lifecycle_update_vs_new
  difficulty: medium
  scenario: new_date_vs_second_item
  tz: Europe/Belgrade
  messages:
    - "2026-03-16 10:35 Me: фабрика шаље ваш паркет 23ег"
    - "2026-03-20 13:50 Зорица: је л остаје онај датум"
    - "2026-03-20 13:51 Me: таман да вам пишем, померили су на 30ти"
    - "2026-03-20 13:52 Зорица: живимо на бетону"
  expected:
    - {party: third_party, action: "фабрика шаље паркет", source: 0, due: 2026-03-30, status: waiting}
- id: train-sr-067
  language: sr
  category: args_required_action
  difficulty: easy
  scenario: promise_vs_advice
  tz: Europe/Belgrade
  messages:
    - "2026-04-27 10:25 Me: сутра ћу вам пријавити радника"
    - "2026-04-27 10:37 Пекара Сунце: хвала пуно"
  expected:
    - {party: me, action: "пријавити радника", source: 0, due: 2026-04-28, status: waiting}
- id: train-sr-068
  language: sr
  category: lifecycle_completion
  difficulty: easy
  scenario: delivered_vs_unpromised
  tz: Europe/Belgrade
  messages:
    - "2026-12-01 10:45 Вељко: сутра враћам скије"
    - "2026-12-02 16:20 Вељко: вратио сам их колеги"
    - "2026-12-02 16:44 Me: видео, све ок"
  expected:
    - {party: "Вељко", action: "враћам скије", source: 0, due: 2026-12-02, status: done}
- id: train-sr-069
  language: sr
  category: lifecycle_completion
  difficulty: easy
  scenario: delivered_vs_unpromised
  tz: Europe/Belgrade
  messages:
    - "2026-09-17 17:10 Zaga: ostavila sam vam teglu slatkog kod portira"
    - "2026-09-17 17:27 Me: pa vi ste zlato, hvala"
  expected: []
- id: train-sr-070
  language: sr
  category: args_deadline
  difficulty: medium
  scenario: relative_vs_calendar_date
  tz: Europe/Belgrade
  messages:
    - "2026-06-10 11:30 Me: kad mogu da očekujem uplatu po fakturi 41"
    - "2026-06-10 11:35 Mlekara Goran: platićemo u roku od osam dana"
  expected:
    - {party: "Mlekara Goran", action: "platićemo po fakturi 41", source: 1, due: 2026-06-18, status: waiting}
