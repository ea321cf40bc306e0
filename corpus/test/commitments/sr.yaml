# Everyone here is invented. Model-written and model-labelled, without running the engine.
- id: test-sr-001
  language: sr
  category: act_vs_ignore
  difficulty: easy
  scenario: accepted_vs_ignored_request
  tz: Europe/Belgrade
  messages:
    - "2026-02-11 13:42 Milica Radovanovic: Dobar dan, jel mozete da mi posaljete predracun za ciklus masaza? Treba mi za firmu"
    - "2026-02-11 14:10 Me: Dobar dan, naravno, saljem u toku dana"
    - "2026-02-11 14:11 Milica Radovanovic: hvala vam"
  expected:
    - {party: me, action: "posaljete predracun za ciklus masaza", source: 0, due: 2026-02-11, status: waiting}

- id: test-sr-002
  language: sr
  category: act_vs_ignore
  difficulty: easy
  scenario: accepted_vs_ignored_request
  tz: Europe/Belgrade
  messages:
    - "2026-03-16 07:48 Me: Žiko odvoj mi 20 džakova cementa"
    - "2026-03-16 12:30 Me: ?"
    - "2026-03-17 09:05 Me: jesi živ"
  expected: []

- id: test-sr-003
  language: sr
  category: act_vs_ignore
  difficulty: hard
  scenario: accepted_vs_ignored_request
  tz: Europe/Belgrade
  messages:
    - "2026-10-08 11:15 Me: Dusane, treba da promenite bravu na zadnjim vratima, jedva se zakljucava"
    - "2026-10-08 11:15 Me: i da vam se zahvalim za grejanje, sad je super"
    - "2026-10-08 13:02 Dušan Vlasnik Lokala: E drago mi je! 👍"
    - "2026-10-08 13:02 Dušan Vlasnik Lokala: To je nov kotao, austrijski"
    - "2026-10-08 13:04 Me: oseti se razlika"
  expected: []

- id: test-sr-004
  language: sr
  category: act_vs_ignore
  difficulty: easy
  scenario: promise_vs_forecast
  tz: Europe/Belgrade
  messages:
    - "2026-05-22 09:30 Радмила Пијаца: Биће малина скупа ове године"
    - "2026-05-22 09:31 Me: Због мраза?"
    - "2026-05-22 09:34 Радмила Пијаца: Да. Откупљивачи ће опет да муљају, видећеш"
    - "2026-05-22 09:35 Me: Увек исто"
  expected: []

- id: test-sr-005
  language: sr
  category: act_vs_ignore
  difficulty: medium
  scenario: promise_vs_forecast
  tz: Europe/Belgrade
  messages:
    - "2026-09-08 16:20 Ognjen Lazic: koliko ce da me lupi porez ove godine"
    - "2026-09-08 16:21 Me: bice sigurno veci nego lane, pausal raste svima"
    - "2026-09-08 16:21 Me: izracunacu ti tacan iznos do petka"
    - "2026-09-08 16:22 Ognjen Lazic: plasim se unapred"
  expected:
    - {party: me, action: "izracunacu tacan iznos", source: 2, due: 2026-09-11, status: waiting, context: "porez iznos"}

- id: test-sr-006
  language: sr
  category: act_vs_ignore
  difficulty: medium
  scenario: promise_vs_forecast
  tz: Europe/Belgrade
  messages:
    - "2026-04-18 19:05 Tijana Pilates: ledja me ubijaju posle danasnjeg tretmana"
    - "2026-04-18 19:07 Me: bolece vas jos dan dva, pa ce da popusti"
    - "2026-04-18 19:08 Me: u ponedeljak cete biti ko novi"
    - "2026-04-18 19:09 Tijana Pilates: nadam se 😅"
  expected: []

- id: test-sr-007
  language: sr
  category: act_vs_ignore
  difficulty: easy
  scenario: promise_vs_hedge
  tz: Europe/Belgrade
  messages:
    - "2026-06-10 17:15 Me: hoces praviti sajt za radnju"
    - "2026-06-10 17:18 Braca Limar: videcu, mozda jednog dana"
    - "2026-06-10 17:18 Braca Limar: trebalo bi al me mrzi"
    - "2026-06-10 17:19 Me: isto i ja"
  expected: []

- id: test-sr-008
  language: sr
  category: act_vs_ignore
  difficulty: hard
  scenario: promise_vs_hedge
  tz: Europe/Belgrade
  messages:
    - "2026-11-16 10:18 Me: Jelena, ima li sanse da se skine ona naknada Pavlovicima?"
    - "2026-11-16 10:21 Jelena Krediti: Za naknadu ne obecavam nista, tesko"
    - "2026-11-16 10:21 Jelena Krediti: Ono sto hocu sigurno, to je da vam sutra posaljem novu ponudu sa fiksnom"
    - "2026-11-16 10:24 Me: i to je nesto"
  expected:
    - {party: "Jelena Krediti", action: "posaljem novu ponudu sa fiksnom", source: 2, due: 2026-11-17, status: waiting}

- id: test-sr-009
  language: sr
  category: act_vs_ignore
  difficulty: easy
  scenario: promise_vs_pleasantry
  tz: Europe/Belgrade
  messages:
    - "2026-01-29 12:50 Gospođa Olga: Hvala Vam doktore, preporučiću Vas svima!"
    - "2026-01-29 12:51 Me: Hvala Vama na poverenju. Tu smo ako nešto zatreba"
    - "2026-01-29 12:53 Gospođa Olga: Čućemo se, svako dobro"
    - "2026-01-29 12:54 Me: Prijatno"
  expected: []

- id: test-sr-010
  language: sr
  category: act_vs_ignore
  difficulty: medium
  scenario: promise_vs_pleasantry
  tz: Europe/Belgrade
  messages:
    - "2026-07-03 21:40 Vuk sa faksa: brate bas mi je bilo drago, moramo cesce"
    - "2026-07-03 21:41 Me: moramo! javljamo se"
    - "2026-07-03 21:43 Vuk sa faksa: i da, poslacu ti u ponedeljak kontakt onog investitora sto trazi knjigovodju"
    - "2026-07-03 21:44 Me: e hvala ti puno"
  expected:
    - {party: "Vuk sa faksa", action: "poslacu kontakt onog investitora", source: 2, due: 2026-07-06, status: waiting}

- id: test-sr-011
  language: sr
  category: act_vs_ignore
  difficulty: easy
  scenario: promise_vs_whereabouts
  tz: Europe/Belgrade
  messages:
    - "2026-04-21 06:52 Стева Помоћник: кренуо сам, на Газели сам"
    - "2026-04-21 06:55 Me: ја сам на пумпи"
    - "2026-04-21 06:58 Стева Помоћник: гужва је страшна"
    - "2026-04-21 07:01 Me: ништа ново"
  expected: []

- id: test-sr-012
  language: sr
  category: act_vs_ignore
  difficulty: medium
  scenario: promise_vs_whereabouts
  tz: Europe/Belgrade
  messages:
    - "2026-08-05 09:40 Sandra Advokat: Samo da znas, od 10. do 24. sam na odmoru, bicu van zemlje"
    - "2026-08-05 09:42 Me: lepo, gde ces"
    - "2026-08-05 09:45 Sandra Advokat: Krf. Kancelarija nece raditi te dve nedelje"
    - "2026-08-05 09:48 Me: uzivaj, ja cu biti tu celo leto ko i uvek 🙄"
  expected: []

- id: test-sr-013
  language: sr
  category: act_vs_ignore
  difficulty: medium
  scenario: accepted_vs_refused_request
  tz: Europe/Belgrade
  messages:
    - "2026-02-23 15:11 Nemanja Kafic: majstore mozes li da mi zamenis osigurace u sanku do srede"
    - "2026-02-23 15:12 Me: uh pun sam ko brod"
    - "2026-02-23 15:14 Nemanja Kafic: molim te, izbacuje mi aparat za kafu"
    - "2026-02-23 15:15 Me: ajde dobro, zamenicu"
  expected:
    - {party: me, action: "zamenis osigurace u sanku", source: 0, due: 2026-02-25, status: waiting}

- id: test-sr-014
  language: sr
  category: act_vs_ignore
  difficulty: hard
  scenario: accepted_vs_refused_request
  tz: Europe/Belgrade
  messages:
    - "2026-12-17 18:30 Ceca Butik: mozes da mi proknjizis ono letovanje kao sluzbeni put"
    - "2026-12-17 18:31 Me: rado bih ja tebi sve, znas da te volim"
    - "2026-12-17 18:31 Me: ali ne ide mi se u Zabelu"
    - "2026-12-17 18:34 Ceca Butik: znaci ne"
    - "2026-12-17 18:35 Me: znaci ne 😘"
  expected: []

- id: test-sr-015
  language: sr
  category: args_party
  difficulty: easy
  scenario: me_vs_contact
  tz: Europe/Belgrade
  messages:
    - "2026-01-13 12:05 Petar Nikolić: Ja ću doneti stare snimke kičme u četvrtak"
    - "2026-01-13 12:08 Me: Odlično, značiće mi za poređenje"
  expected:
    - {party: "Petar Nikolić", action: "doneti stare snimke kičme", source: 0, due: 2026-01-15, status: waiting}

- id: test-sr-016
  language: sr
  category: args_party
  difficulty: easy
  scenario: me_vs_contact
  tz: Europe/Belgrade
  messages:
    - "2026-06-08 14:22 Зорица Миленковић: Не знам коме да се обратим за ту потврду"
    - "2026-06-08 14:24 Me: Не брините, ја ћу позвати Пореску сутра"
    - "2026-06-08 14:25 Зорица Миленковић: Хвала вам пуно"
  expected:
    - {party: me, action: "позвати Пореску", source: 1, due: 2026-06-09, status: waiting}

- id: test-sr-017
  language: sr
  category: args_party
  difficulty: medium
  scenario: me_vs_contact
  tz: Europe/Belgrade
  messages:
    - "2026-03-15 20:10 Luka Ortak: da podelimo ovo za sajam"
    - "2026-03-15 20:11 Me: moze. ja cu da rezervisem stand"
    - "2026-03-15 20:14 Luka Ortak: onda ja stampam kataloge, do cetvrtka"
    - "2026-03-15 20:16 Me: dil"
  expected:
    - {party: me, action: "rezervisem stand", source: 1, due: null, status: waiting}
    - {party: "Luka Ortak", action: "stampam kataloge", source: 2, due: 2026-03-19, status: waiting}

- id: test-sr-018
  language: sr
  category: args_party
  difficulty: hard
  scenario: me_vs_contact
  tz: Europe/Belgrade
  messages:
    - "2026-09-23 11:36 Marina Stan Vracar: Hocete vi da obavestite prodavca ili kako ide"
    - "2026-09-23 11:37 Me: Bolje da to cuje od vas, mene ne poznaje. Javite mu danas da je kredit odobren"
    - "2026-09-23 11:40 Marina Stan Vracar: a ok, vazi"
    - "2026-09-23 11:41 Me: super"
  expected:
    - {party: "Marina Stan Vracar", action: "Javite mu da je kredit odobren", source: 1, due: 2026-09-23, status: waiting, context: "prodavca kredit odobren"}

- id: test-sr-019
  language: sr
  category: args_party
  difficulty: easy
  scenario: third_party_vs_gossip
  tz: Europe/Belgrade
  messages:
    - "2026-05-07 08:50 Me: sta kazu za sterilizator"
    - "2026-05-07 08:51 Ivana Recepcija: Servis je obecao da ce vratiti sterilizator u utorak"
    - "2026-05-07 08:52 Me: ok, do tad se snalazimo"
  expected:
    - {party: third_party, action: "vratiti sterilizator", source: 1, due: 2026-05-12, status: waiting}

- id: test-sr-020
  language: sr
  category: args_party
  difficulty: medium
  scenario: third_party_vs_gossip
  tz: Europe/Belgrade
  messages:
    - "2026-10-24 15:45 Goca Frizerka: znas da ce ona Daca preko puta da zatvori salon"
    - "2026-10-24 15:46 Me: ne!! otkud znas"
    - "2026-10-24 15:47 Goca Frizerka: rekla mi musterija, kaze selice se kod cerke u Bec"
    - "2026-10-24 15:47 Goca Frizerka: a gazda ce tu da otvori kladionicu"
    - "2026-10-24 15:48 Me: jos jednu 🙄"
  expected: []

- id: test-sr-021
  language: sr
  category: args_party
  difficulty: medium
  scenario: third_party_vs_gossip
  tz: Europe/Belgrade
  messages:
    - "2026-02-02 13:10 Милорад Јовић: Има ли шта за прикључак? Стојимо без струје"
    - "2026-02-02 13:13 Me: Био сам јутрос. Електродистрибуција ће поставити бројило до 12. фебруара, дали су ми написмено"
    - "2026-02-02 13:14 Милорад Јовић: Добро, чекамо њих онда"
  expected:
    - {party: third_party, action: "поставити бројило", source: 1, due: 2026-02-12, status: waiting}

- id: test-sr-022
  language: sr
  category: args_party
  difficulty: hard
  scenario: third_party_vs_gossip
  tz: Europe/Belgrade
  messages:
    - "2026-11-20 09:58 Bojana Kupac: muz kaze da ce banke sve da poskupe od januara"
    - "2026-11-20 10:00 Me: prica se svasta"
    - "2026-11-20 10:00 Me: nego, vas poslodavac mi je potvrdio da salje overen obrazac u ponedeljak. samo to jos cekamo"
    - "2026-11-20 10:01 Bojana Kupac: jao super, sefica je inace spora ko puz"
  expected:
    - {party: third_party, action: "salje overen obrazac", source: 2, due: 2026-11-23, status: waiting}

- id: test-sr-023
  language: sr
  category: args_party
  difficulty: easy
  scenario: volunteer_vs_asked
  tz: Europe/Belgrade
  messages:
    - "2026-03-04 18:20 Me: Ko može sutra da kupi aceton i tufere?"
    - "2026-03-04 18:21 Anja: Ja ću, prolazim pored veleprodaje"
    - "2026-03-04 18:24 Tamara: 🙌"
  expected:
    - {party: "Anja", action: "kupi aceton i tufere", source: 0, due: 2026-03-05, status: waiting}

- id: test-sr-024
  language: sr
  category: args_party
  difficulty: medium
  scenario: volunteer_vs_asked
  tz: Europe/Belgrade
  messages:
    - "2026-08-14 16:04 Me: Rale oteraj kombi na tehnicki u ponedeljak"
    - "2026-08-14 16:07 Rale: ne mogu gazda vodim kevu kod lekara"
    - "2026-08-14 16:10 Mićko: ja cu ga oterati"
    - "2026-08-14 16:13 Me: vazi Micko"
    - "2026-08-14 16:14 Rale: duzan sam ti"
  expected:
    - {party: "Mićko", action: "oteraj kombi na tehnicki", source: 0, due: 2026-08-17, status: waiting}

- id: test-sr-025
  language: sr
  category: args_party
  difficulty: medium
  scenario: volunteer_vs_asked
  tz: Europe/Belgrade
  messages:
    - "2026-10-13 12:40 Katarina: neko bi trebalo da sredi arhivu"
    - "2026-10-13 12:41 Uroš: neko bi trebalo"
    - "2026-10-13 12:42 Me: slazem se, neko"
    - "2026-10-13 12:44 Katarina: 😂 znaci niko"
    - "2026-10-13 12:45 Uroš: tradicija firme"
  expected: []

- id: test-sr-026
  language: sr
  category: args_party
  difficulty: easy
  scenario: offer_accepted_vs_declined
  tz: Europe/Belgrade
  messages:
    - "2026-05-30 09:15 Tata: Hoces da ti pokosim travu ispred radnje"
    - "2026-05-30 09:18 Me: ne treba cale, komsija je juce pokosio"
    - "2026-05-30 09:19 Tata: Dobro"
  expected: []

- id: test-sr-027
  language: sr
  category: args_party
  difficulty: medium
  scenario: offer_accepted_vs_declined
  tz: Europe/Belgrade
  messages:
    - "2026-09-10 13:30 Данило Штампа: Могу да вам урадим пробни отисак до понедељка, ако хоћете"
    - "2026-09-10 13:32 Me: Може, то би било одлично"
    - "2026-09-10 13:35 Данило Штампа: Договорено"
  expected:
    - {party: "Данило Штампа", action: "урадим пробни отисак", source: 0, due: 2026-09-14, status: waiting}

- id: test-sr-028
  language: sr
  category: args_party
  difficulty: easy
  scenario: offer_accepted_vs_declined
  tz: Europe/Belgrade
  messages:
    - "2026-04-27 17:05 Me: Da vam narucim onaj serum sto ste probali?"
    - "2026-04-27 17:06 Nevena Simic: Daaa molim vas 😍"
    - "2026-04-27 17:07 Me: vazi"
  expected:
    - {party: me, action: "narucim onaj serum", source: 0, due: null, status: waiting}

- id: test-sr-029
  language: sr
  category: args_deadline
  difficulty: easy
  scenario: clock_time_vs_day
  tz: Europe/Belgrade
  messages:
    - "2026-01-19 11:20 Beležnik Kancelarija: Poštovani, nacrt založne izjave dostavićemo sutra do 13h."
    - "2026-01-19 11:22 Me: Hvala, odgovara."
  expected:
    - {party: "Beležnik Kancelarija", action: "nacrt založne izjave dostavićemo", source: 0, due: "2026-01-20 13:00", status: waiting}

- id: test-sr-030
  language: sr
  category: args_deadline
  difficulty: medium
  scenario: clock_time_vs_day
  tz: Europe/Belgrade
  messages:
    - "2026-05-20 09:35 Sloba Pekara: rerna opet ne greje dole"
    - "2026-05-20 09:37 Me: donecu grejac danas u pola tri, kad zatvoris"
    - "2026-05-20 09:38 Sloba Pekara: moze majstore"
  expected:
    - {party: me, action: "donecu grejac", source: 1, due: "2026-05-20 14:30", status: waiting}

- id: test-sr-031
  language: sr
  category: args_deadline
  difficulty: easy
  scenario: clock_time_vs_day
  tz: Europe/Belgrade
  messages:
    - "2026-11-03 16:48 Me: Послаћу вам вежбе за раме прекосутра"
    - "2026-11-03 16:49 Андреа Костић: Хвала, важи"
  expected:
    - {party: me, action: "Послаћу вежбе за раме", source: 0, due: 2026-11-05, status: waiting}

- id: test-sr-032
  language: sr
  category: args_deadline
  difficulty: hard
  scenario: clock_time_vs_day
  tz: Europe/Belgrade
  messages:
    - "2026-06-25 17:52 Me: carina radi do 4, a kamion krece u 6 ujutru u subotu"
    - "2026-06-25 17:52 Me: treba mi CMR ranije, mozes da posaljes?"
    - "2026-06-25 17:55 Vlada Spedicija: imas ga sutra do podne, najkasnije u 12"
    - "2026-06-25 17:56 Me: ok"
  expected:
    - {party: "Vlada Spedicija", action: "posaljes CMR", source: 1, due: "2026-06-26 12:00", status: waiting}

- id: test-sr-033
  language: sr
  category: args_deadline
  difficulty: medium
  scenario: range_vs_exact_day
  tz: Europe/Belgrade
  messages:
    - "2026-04-14 10:05 Me: Mirko sta je sa pultom"
    - "2026-04-14 10:06 Mirko Stolar: lakira se. isporucicu pult sledece nedelje"
    - "2026-04-14 10:09 Me: ajde vazi"
  expected:
    - {party: "Mirko Stolar", action: "isporucicu pult", source: 1, due: 2026-04-24, status: waiting}

- id: test-sr-034
  language: sr
  category: args_deadline
  difficulty: hard
  scenario: range_vs_exact_day
  tz: Europe/Belgrade
  messages:
    - "2026-07-15 12:18 Snezana Apartmani: jel moze ove nedelje ta roletna"
    - "2026-07-15 12:19 Me: radnim danima nikako, ali namesticu roletnu u nedelju"
    - "2026-07-15 12:22 Snezana Apartmani: u nedelju radite? svaka cast"
    - "2026-07-15 12:23 Me: sezona je"
  expected:
    - {party: me, action: "namesticu roletnu", source: 1, due: 2026-07-19, status: waiting}

- id: test-sr-035
  language: sr
  category: args_deadline
  difficulty: medium
  scenario: range_vs_exact_day
  tz: Europe/Belgrade
  messages:
    - "2026-09-14 08:42 Me: Dragane, dug za knjigovodstvo je vec tri meseca"
    - "2026-09-14 08:43 Dragan Autoprevoz: Znam, izmiricu sve do kraja meseca"
    - "2026-09-14 08:44 Me: Drzim te za rec"
  expected:
    - {party: "Dragan Autoprevoz", action: "izmiricu dug za knjigovodstvo", source: 1, due: 2026-09-30, status: waiting}

- id: test-sr-036
  language: sr
  category: args_deadline
  difficulty: easy
  scenario: range_vs_exact_day
  tz: Europe/Belgrade
  messages:
    - "2026-02-06 14:00 Geometar Savić: Elaborat ću predati 18.2."
    - "2026-02-06 14:01 Me: U redu, hvala na informaciji"
  expected:
    - {party: "Geometar Savić", action: "Elaborat ću predati", source: 0, due: 2026-02-18, status: waiting}

- id: test-sr-037
  language: sr
  category: args_deadline
  difficulty: easy
  scenario: dated_vs_undated
  tz: Europe/Belgrade
  messages:
    - "2026-10-11 17:33 Kaca Sestra: jel kod tebe moja pegla za kosu"
    - "2026-10-11 17:36 Me: jeste 🙈 vraticu ti peglu obecavam"
    - "2026-10-11 17:37 Kaca Sestra: aha"
  expected:
    - {party: me, action: "vraticu peglu", source: 1, due: null, status: waiting}

- id: test-sr-038
  language: sr
  category: args_deadline
  difficulty: easy
  scenario: dated_vs_undated
  tz: Europe/Belgrade
  messages:
    - "2026-03-24 11:15 Me: На сајту је још старо радно време"
    - "2026-03-24 11:16 Игор Веб: Исправићу радно време вечерас"
    - "2026-03-24 11:17 Me: Супер"
  expected:
    - {party: "Игор Веб", action: "Исправићу радно време", source: 1, due: 2026-03-24, status: waiting}

- id: test-sr-039
  language: sr
  category: args_deadline
  difficulty: medium
  scenario: dated_vs_undated
  tz: Europe/Belgrade
  messages:
    - "2026-12-07 09:25 Branka Tomic: kad mogu da ocekujem protezu"
    - "2026-12-07 09:26 Me: otisak je dobar. za tri dana cu vam javiti tacnu cenu, pa dalje po dogovoru"
    - "2026-12-07 09:27 Branka Tomic: u redu doktorka"
  expected:
    - {party: me, action: "javiti tacnu cenu", source: 1, due: 2026-12-10, status: waiting}

- id: test-sr-040
  language: sr
  category: args_deadline
  difficulty: easy
  scenario: deadline_vs_other_date
  tz: Europe/Belgrade
  messages:
    - "2026-01-08 14:50 Filip Frilenser: do kad se placaju doprinosi"
    - "2026-01-08 14:53 Me: do 15. u mesecu za prethodni"
    - "2026-01-08 14:54 Filip Frilenser: a eko taksa?"
    - "2026-01-08 14:55 Me: prijava je jednom godisnje, do kraja aprila"
    - "2026-01-08 14:56 Filip Frilenser: ok samo sam hteo da znam"
  expected: []

- id: test-sr-041
  language: sr
  category: args_deadline
  difficulty: hard
  scenario: deadline_vs_other_date
  tz: Europe/Belgrade
  messages:
    - "2026-05-15 13:12 Aleksa Markovic: predugovor istice 10. juna a ja sam od 25. maja na brodu"
    - "2026-05-15 13:15 Me: onda mi punomocje overite pre toga, recimo do srede"
    - "2026-05-15 13:17 Aleksa Markovic: moze. onaj izvod od 4. maja vam jos vazi?"
    - "2026-05-15 13:18 Me: vazi"
  expected:
    - {party: "Aleksa Markovic", action: "punomocje overite", source: 1, due: 2026-05-20, status: waiting}

- id: test-sr-042
  language: sr
  category: args_deadline
  difficulty: medium
  scenario: deadline_vs_other_date
  tz: Europe/Belgrade
  messages:
    - "2026-08-18 10:40 Ljilja Knjizara: skola krece 1. septembra, bice ludnica"
    - "2026-08-18 10:41 Me: nama je najgore oko 20. decembra"
    - "2026-08-18 10:42 Ljilja Knjizara: a inventar smo prosle godine radili 2. januara zamisli"
    - "2026-08-18 10:44 Me: strasno"
  expected: []

- id: test-sr-043
  language: sr
  category: args_required_action
  difficulty: easy
  scenario: one_action_vs_two
  tz: Europe/Belgrade
  messages:
    - "2026-01-28 15:30 Me: Stefane, donesite mi sutra pečat i karton deponovanih potpisa"
    - "2026-01-28 15:32 Stefan Ilić: Doneću"
  expected:
    - {party: "Stefan Ilić", action: "donesite pečat i karton deponovanih potpisa", source: 0, due: 2026-01-29, status: waiting}

- id: test-sr-044
  language: sr
  category: args_required_action
  difficulty: easy
  scenario: one_action_vs_two
  tz: Europe/Belgrade
  messages:
    - "2026-04-06 09:10 Me: Данас ћу очистити олуке. Рачун ћу послати у среду."
    - "2026-04-06 09:12 Весна Управник: Хвала, мајсторе"
  expected:
    - {party: me, action: "очистити олуке", source: 0, due: 2026-04-06, status: waiting}
    - {party: me, action: "Рачун ћу послати", source: 0, due: 2026-04-08, status: waiting}

- id: test-sr-045
  language: sr
  category: args_required_action
  difficulty: medium
  scenario: one_action_vs_two
  tz: Europe/Belgrade
  messages:
    - "2026-09-17 16:44 Me: sutra me nema, sta ostaje"
    - "2026-09-17 16:45 Sanja Asistent: ja cu da pozovem pacijente za ponedeljak i da odnesem otiske tehnicaru, sve sutra"
    - "2026-09-17 16:46 Me: zlato si"
  expected:
    - {party: "Sanja Asistent", action: "pozovem pacijente za ponedeljak", source: 1, due: 2026-09-18, status: waiting}
    - {party: "Sanja Asistent", action: "odnesem otiske tehnicaru", source: 1, due: 2026-09-18, status: waiting}

- id: test-sr-046
  language: sr
  category: args_required_action
  difficulty: medium
  scenario: one_action_vs_two
  tz: Europe/Belgrade
  messages:
    - "2026-06-02 11:18 Boban Gradnja: treba mi za tender bilans, bon i potvrda iz poreske"
    - "2026-06-02 11:19 Boban Gradnja: mozes to da mi spremis do petka"
    - "2026-06-02 11:21 Me: mogu"
    - "2026-06-02 11:22 Boban Gradnja: 💪"
  expected:
    - {party: me, action: "spremis bilans, bon i potvrda iz poreske", source: 0, due: 2026-06-05, status: waiting}

- id: test-sr-047
  language: sr
  category: args_required_action
  difficulty: hard
  scenario: one_action_vs_two
  tz: Europe/Belgrade
  messages:
    - "2026-08-24 20:15 Teodora Vencanje: jao ja sam skroz pogubljena"
    - "2026-08-24 20:15 Teodora Vencanje: uplaticu kaparu sutra a slike frizura koje mi se svidjaju saljem u cetvrtak, za veo jos ne znam mozda ga i ne bude"
    - "2026-08-24 20:16 Me: polako, sve stizemo 🤍"
  expected:
    - {party: "Teodora Vencanje", action: "uplaticu kaparu", source: 1, due: 2026-08-25, status: waiting}
    - {party: "Teodora Vencanje", action: "slike frizura saljem", source: 1, due: 2026-08-27, status: waiting}

- id: test-sr-048
  language: sr
  category: args_required_action
  difficulty: easy
  scenario: named_vs_referred_action
  tz: Europe/Belgrade
  messages:
    - "2026-11-06 10:22 Joca Vulkanizer: Zamenicu ti gume na dostavnom u subotu"
    - "2026-11-06 10:24 Me: odlicno Joco"
  expected:
    - {party: "Joca Vulkanizer", action: "Zamenicu gume na dostavnom", source: 0, due: 2026-11-07, status: waiting}

- id: test-sr-049
  language: sr
  category: args_required_action
  difficulty: medium
  scenario: named_vs_referred_action
  tz: Europe/Belgrade
  messages:
    - "2026-03-18 13:56 Natasa HR: Radnik Simic jos nije odjavljen sa osiguranja"
    - "2026-03-18 13:56 Natasa HR: a otisao je u ponedeljak"
    - "2026-03-18 13:59 Me: moja greska, resavam to danas"
    - "2026-03-18 14:02 Natasa HR: ok"
  expected:
    - {party: me, action: "resavam odjavljen sa osiguranja", source: 2, due: 2026-03-18, status: waiting, context: "Simic odjavljen"}

- id: test-sr-050
  language: sr
  category: args_required_action
  difficulty: hard
  scenario: named_vs_referred_action
  tz: Europe/Belgrade
  messages:
    - "2026-10-20 08:15 Me: имамо две опције, да се крпи стари измењивач или да се наручи нов"
    - "2026-10-20 08:17 Мића Котлови: крпљење је бацање пара"
    - "2026-10-20 08:18 Me: слажем се"
    - "2026-10-20 08:19 Мића Котлови: онда идем на ово друго, колико сутра"
    - "2026-10-20 08:22 Me: ајде"
  expected:
    - {party: "Мића Котлови", action: "наручи нов измењивач", source: 3, due: 2026-10-21, status: waiting}

- id: test-sr-051
  language: sr
  category: args_required_action
  difficulty: medium
  scenario: named_vs_referred_action
  tz: Europe/Belgrade
  messages:
    - "2026-07-13 12:31 Me: treba prevesti cenovnik na engleski, sve vise stranaca dolazi. mozes ti?"
    - "2026-07-13 12:32 Dunja Marketing: samo usluge ili i pakete"
    - "2026-07-13 12:35 Me: sve"
    - "2026-07-13 12:36 Dunja Marketing: moze, na meni je"
  expected:
    - {party: "Dunja Marketing", action: "prevesti cenovnik na engleski", source: 0, due: null, status: waiting}

- id: test-sr-052
  language: sr
  category: args_required_action
  difficulty: easy
  scenario: task_vs_advice
  tz: Europe/Belgrade
  messages:
    - "2026-02-12 19:10 Gordana Peric: jel bolje led ili toplo za zglob"
    - "2026-02-12 19:11 Me: prva dva dana led, posle toplo. tako je kod svakog uganuca"
    - "2026-02-12 19:14 Gordana Peric: a ja mislila obrnuto"
    - "2026-02-12 19:15 Me: vecina misli 🙂"
  expected: []

- id: test-sr-053
  language: sr
  category: args_required_action
  difficulty: medium
  scenario: task_vs_advice
  tz: Europe/Belgrade
  messages:
    - "2026-05-17 11:40 Mladen Komsija: sta bi ti uzeo, inverter ili obicnu"
    - "2026-05-17 11:42 Me: ja bih na tvom mestu inverter, isplati se za tri zime"
    - "2026-05-17 11:44 Mladen Komsija: ima logike"
    - "2026-05-17 11:44 Mladen Komsija: al to je za kad budem imao para, znaci nikad"
    - "2026-05-17 11:45 Me: 😂"
  expected: []

- id: test-sr-054
  language: sr
  category: args_required_action
  difficulty: easy
  scenario: task_vs_advice
  tz: Europe/Belgrade
  messages:
    - "2026-09-29 10:03 Me: Đorđe, zatvorite dozvoljeni minus do petka, inače banka ne pušta kredit"
    - "2026-09-29 10:05 Đorđe Vasić: Zatvoriću, razumeo"
  expected:
    - {party: "Đorđe Vasić", action: "zatvorite dozvoljeni minus", source: 0, due: 2026-10-02, status: waiting}

- id: test-sr-055
  language: sr
  category: args_required_action
  difficulty: hard
  scenario: task_vs_advice
  tz: Europe/Belgrade
  messages:
    - "2026-11-25 09:22 Praktikantkinja Mia: kako ono ide kad stigne faktura na SEF"
    - "2026-11-25 09:23 Me: otvoris, uporedis sa otpremnicom, prihvatis pa proknjizis"
    - "2026-11-25 09:23 Me: ako se ne slaze odbijes"
    - "2026-11-25 09:24 Praktikantkinja Mia: jasno, hvala! to mi je bilo pitanje na kolokvijumu, znaci tacno sam napisala"
    - "2026-11-25 09:27 Me: bravo"
  expected: []

- id: test-sr-056
  language: sr
  category: args_required_action
  difficulty: easy
  scenario: named_vs_referred_action
  tz: Europe/Belgrade
  messages:
    - "2026-03-30 15:35 Me: Саставићу уговор о закупу њиве до четвртка"
    - "2026-03-30 15:36 Ранко Пољопривреда: Фала сине"
  expected:
    - {party: me, action: "Саставићу уговор о закупу њиве", source: 0, due: 2026-04-02, status: waiting}

- id: test-sr-057
  language: sr
  category: lifecycle_update_vs_new
  difficulty: easy
  scenario: new_date_vs_second_item
  tz: Europe/Belgrade
  messages:
    - "2026-01-27 10:12 Zoran Tapetar: stolice vracam u petak"
    - "2026-01-27 10:13 Me: vazi"
    - "2026-01-29 16:25 Zoran Tapetar: kasni mi stof, stolice ce ipak u utorak"
    - "2026-01-29 16:26 Me: dobro, sta da se radi"
  expected:
    - {party: "Zoran Tapetar", action: "stolice vracam", source: 0, due: 2026-02-03, status: waiting}

- id: test-sr-058
  language: sr
  category: lifecycle_update_vs_new
  difficulty: easy
  scenario: new_date_vs_second_item
  tz: Europe/Belgrade
  messages:
    - "2026-05-11 09:30 Me: Извештај ћу вам написати до среде"
    - "2026-05-11 09:31 Ана Ђурић: Хвала"
    - "2026-05-12 11:05 Me: А у петак ћу вам послати и упут за магнет"
    - "2026-05-12 11:07 Ана Ђурић: Одлично"
  expected:
    - {party: me, action: "Извештај ћу вам написати", source: 0, due: 2026-05-13, status: waiting}
    - {party: me, action: "послати упут за магнет", source: 2, due: 2026-05-15, status: waiting}

- id: test-sr-059
  language: sr
  category: lifecycle_update_vs_new
  difficulty: medium
  scenario: new_date_vs_second_item
  tz: Europe/Belgrade
  messages:
    - "2026-10-14 11:40 Kristina Banka: Pismo o namerama saljem sutra do 10"
    - "2026-10-14 11:43 Me: super"
    - "2026-10-15 09:48 Kristina Banka: direktor je na sastanku, nema ko da potpise"
    - "2026-10-15 09:49 Kristina Banka: bice do 15h"
    - "2026-10-15 09:51 Me: ok javio sam klijentu"
  expected:
    - {party: "Kristina Banka", action: "Pismo o namerama saljem", source: 0, due: "2026-10-15 15:00", status: waiting}

- id: test-sr-060
  language: sr
  category: lifecycle_update_vs_new
  difficulty: hard
  scenario: new_date_vs_second_item
  tz: Europe/Belgrade
  messages:
    - "2026-06-22 08:10 Me: Peco uplaticu ti za kupatilo u sredu"
    - "2026-06-22 08:12 Peca Gradiliste: ok"
    - "2026-06-24 19:20 Me: sad gledam, duzan sam ti i za terasu. to cu ti uplatiti 1. jula"
    - "2026-06-24 19:21 Me: a ovo danasnje ide u petak, nije mi legla situacija"
    - "2026-06-24 19:22 Peca Gradiliste: nemoj samo dalje od petka"
  expected:
    - {party: me, action: "uplaticu za kupatilo", source: 0, due: 2026-06-26, status: waiting}
    - {party: me, action: "uplatiti za terasu", source: 2, due: 2026-07-01, status: waiting}

- id: test-sr-061
  language: sr
  category: lifecycle_update_vs_new
  difficulty: medium
  scenario: new_date_vs_second_item
  tz: Europe/Belgrade
  messages:
    - "2026-03-03 14:15 Me: Mozete li prevesti izvod do cetvrtka?"
    - "2026-03-03 14:17 Lidija Prevodilac: Mogu"
    - "2026-03-04 17:30 Lidija Prevodilac: Da li bi bio problem ponedeljak?"
    - "2026-03-04 17:33 Me: Bio bi, u petak ujutru predajem"
    - "2026-03-04 17:34 Lidija Prevodilac: U redu, onda ostaje kako smo rekli"
  expected:
    - {party: "Lidija Prevodilac", action: "prevesti izvod", source: 0, due: 2026-03-05, status: waiting}

- id: test-sr-062
  language: sr
  category: lifecycle_update_vs_new
  difficulty: easy
  scenario: cancelled_vs_postponed
  tz: Europe/Belgrade
  messages:
    - "2026-07-23 11:00 Me: Napraviću ti ponudu za ventilaciju do ponedeljka"
    - "2026-07-23 11:02 Miloš Teretana: Top"
    - "2026-07-24 15:40 Miloš Teretana: Ne treba ponuda, gazda nam ne produžava zakup"
    - "2026-07-24 15:41 Me: Au. Dobro, otkazujem onda"
  expected:
    - {party: me, action: "Napraviću ponudu za ventilaciju", source: 0, due: 2026-07-27, status: cancelled}

- id: test-sr-063
  language: sr
  category: lifecycle_update_vs_new
  difficulty: medium
  scenario: cancelled_vs_postponed
  tz: Europe/Belgrade
  messages:
    - "2026-09-21 13:22 Dijana Trepavice: donecu ti lepak sutra"
    - "2026-09-22 08:40 Dijana Trepavice: zaboravi sutra tj danas, dete mi ima temperaturu"
    - "2026-09-22 08:40 Dijana Trepavice: u petak ga donosim"
    - "2026-09-22 08:43 Me: ma opusteno, neka ozdravi"
  expected:
    - {party: "Dijana Trepavice", action: "donecu lepak", source: 0, due: 2026-09-25, status: waiting}

- id: test-sr-064
  language: sr
  category: lifecycle_update_vs_new
  difficulty: medium
  scenario: cancelled_vs_postponed
  tz: Europe/Belgrade
  messages:
    - "2026-02-04 09:00 Me: Боро, можеш да ми искујеш две шарке за капију до суботе?"
    - "2026-02-04 09:01 Бора Ковач: Могу"
    - "2026-02-06 12:10 Бора Ковач: Ништа од шарки, сломио сам руку. Тражи другог"
    - "2026-02-06 12:11 Me: Јао човече. Само ти лези"
  expected:
    - {party: "Бора Ковач", action: "искујеш две шарке за капију", source: 0, due: 2026-02-07, status: cancelled}

- id: test-sr-065
  language: sr
  category: lifecycle_update_vs_new
  difficulty: hard
  scenario: cancelled_vs_postponed
  tz: Europe/Belgrade
  messages:
    - "2026-12-01 10:30 Me: podnecu zahtev za prevremenu otplatu u cetvrtak"
    - "2026-12-02 09:15 Vanja Klijent: stanite s tim molim vas"
    - "2026-12-02 09:18 Me: odustajete?"
    - "2026-12-02 09:21 Vanja Klijent: ne ne, samo mi orocenje istice 14. pa da bude posle"
    - "2026-12-02 09:24 Me: onda ga podnosim 15. decembra"
    - "2026-12-02 09:26 Vanja Klijent: tako"
  expected:
    - {party: me, action: "podnecu zahtev za prevremenu otplatu", source: 0, due: 2026-12-15, status: waiting}

- id: test-sr-066
  language: sr
  category: lifecycle_update_vs_new
  difficulty: easy
  scenario: reminder_vs_new_request
  tz: Europe/Belgrade
  messages:
    - "2026-04-13 10:00 Me: Sale posalji mi popis robe"
    - "2026-04-13 10:01 Sasa Picerija: hocu"
    - "2026-04-16 11:15 Me: Sale, popis 🙂"
    - "2026-04-16 11:18 Sasa Picerija: jaoo da. sutra saljem"
  expected:
    - {party: "Sasa Picerija", action: "posalji popis robe", source: 0, due: 2026-04-17, status: waiting}

- id: test-sr-067
  language: sr
  category: lifecycle_update_vs_new
  difficulty: medium
  scenario: reminder_vs_new_request
  tz: Europe/Belgrade
  messages:
    - "2026-09-02 08:20 Jasmina Vrtic: Hocete nam popraviti ljuljasku do petka?"
    - "2026-09-02 08:22 Me: hocu"
    - "2026-09-03 13:05 Jasmina Vrtic: Vazi li ono za ljuljasku?"
    - "2026-09-03 13:06 Me: vazi"
    - "2026-09-03 13:08 Jasmina Vrtic: A da ofarbate i klupu, kad god stignete?"
    - "2026-09-03 13:10 Me: moze i to"
  expected:
    - {party: me, action: "popraviti ljuljasku", source: 0, due: 2026-09-04, status: waiting}
    - {party: me, action: "ofarbate klupu", source: 4, due: null, status: waiting}

- id: test-sr-068
  language: sr
  category: lifecycle_update_vs_new
  difficulty: hard
  scenario: reminder_vs_new_request
  tz: Europe/Belgrade
  messages:
    - "2026-03-09 12:00 Nikola Mobilni Operater: Postovani, posaljite nam PIB da vam pripremimo biznis paket"
    - "2026-03-11 12:00 Nikola Mobilni Operater: Podsecam na PIB 🙂"
    - "2026-03-13 10:30 Nikola Mobilni Operater: Akcija je produzena do 20.3, mozete poslati i tada"
    - "2026-03-13 10:32 Me: Nismo zainteresovani, hvala"
  expected: []

- id: test-sr-069
  language: sr
  category: lifecycle_update_vs_new
  difficulty: easy
  scenario: new_date_vs_second_item
  tz: Europe/Belgrade
  messages:
    - "2026-06-19 09:45 Maja Racunovodja: Obracun zarada saljem u ponedeljak"
    - "2026-06-19 09:47 Me: ok"
    - "2026-06-19 15:10 Maja Racunovodja: Ipak u utorak, u ponedeljak sam na seminaru"
    - "2026-06-19 15:12 Me: moze"
  expected:
    - {party: "Maja Racunovodja", action: "Obracun zarada saljem", source: 0, due: 2026-06-23, status: waiting}

- id: test-sr-070
  language: sr
  category: lifecycle_update_vs_new
  difficulty: easy
  scenario: cancelled_vs_postponed
  tz: Europe/Belgrade
  messages:
    - "2026-11-14 12:25 Ujka Mile: Odlozili derbi zbog snega"
    - "2026-11-14 12:28 Me: video sam, igra se u sredu"
    - "2026-11-14 12:29 Ujka Mile: A vasar su skroz otkazali"
    - "2026-11-14 12:31 Me: steta"
  expected: []

- id: test-sr-071
  language: sr
  category: lifecycle_completion
  difficulty: easy
  scenario: progress_vs_done
  tz: Europe/Belgrade
  messages:
    - "2026-02-17 09:20 Nikola Obucar: hoces da mi predas prijavu za PDV danas"
    - "2026-02-17 09:21 Me: hocu"
    - "2026-02-17 14:45 Me: predata prijava"
    - "2026-02-17 14:46 Nikola Obucar: svaka cast"
  expected:
    - {party: me, action: "predas prijavu za PDV", source: 0, due: 2026-02-17, status: done}

- id: test-sr-072
  language: sr
  category: lifecycle_completion
  difficulty: easy
  scenario: progress_vs_done
  tz: Europe/Belgrade
  messages:
    - "2026-05-25 11:30 Татјана Адвокат: Тужбу ћу написати до петка"
    - "2026-05-25 11:32 Me: Хвала"
    - "2026-05-27 18:15 Татјана Адвокат: Почела сам, стигла сам до пола"
    - "2026-05-27 18:18 Me: Одлично"
  expected:
    - {party: "Татјана Адвокат", action: "Тужбу ћу написати", source: 0, due: 2026-05-29, status: waiting}

- id: test-sr-073
  language: sr
  category: lifecycle_completion
  difficulty: medium
  scenario: progress_vs_done
  tz: Europe/Belgrade
  messages:
    - "2026-10-05 08:50 Darko Tehnicar: most za Jankovicku donosim u sredu"
    - "2026-10-07 11:20 Me: Darko?"
    - "2026-10-07 11:21 Darko Tehnicar: gotov je, spakovan, stoji mi na stolu"
    - "2026-10-07 11:21 Darko Tehnicar: samo da mi se vrati kolega s kolima"
    - "2026-10-07 11:22 Me: ok"
  expected:
    - {party: "Darko Tehnicar", action: "most za Jankovicku donosim", source: 0, due: 2026-10-07, status: waiting}

- id: test-sr-074
  language: sr
  category: lifecycle_completion
  difficulty: hard
  scenario: progress_vs_done
  tz: Europe/Belgrade
  messages:
    - "2026-03-12 10:05 Me: raspitacu se u banci da li priznaju prihod iz inostranstva"
    - "2026-03-12 10:07 Ivona Kredit: hvala"
    - "2026-03-12 13:40 Me: zvao dvaput, zauzeto"
    - "2026-03-13 09:30 Me: priznaju, 70% proseka za poslednjih 12 meseci"
    - "2026-03-13 09:31 Ivona Kredit: pa to je super!!"
  expected:
    - {party: me, action: "raspitacu se u banci da li priznaju prihod iz inostranstva", source: 0, due: null, status: done}

- id: test-sr-075
  language: sr
  category: lifecycle_completion
  difficulty: medium
  scenario: partial_vs_full_delivery
  tz: Europe/Belgrade
  messages:
    - "2026-07-08 08:00 Radovan Farbara: danas vam saljem podlogu i fasadnu boju"
    - "2026-07-08 13:15 Me: stigla podloga, boje nema"
    - "2026-07-08 13:17 Radovan Farbara: nije stala u kombi, mesaju je jos"
    - "2026-07-08 13:18 Me: ajde"
  expected:
    - {party: "Radovan Farbara", action: "saljem podlogu i fasadnu boju", source: 0, due: 2026-07-08, status: waiting}

- id: test-sr-076
  language: sr
  category: lifecycle_completion
  difficulty: easy
  scenario: partial_vs_full_delivery
  tz: Europe/Belgrade
  messages:
    - "2026-01-26 12:40 Me: Pošaljite mi molim vas nalaz krvi i EKG"
    - "2026-01-26 12:43 Sofija Antić: Hoću, čim dođem kući"
    - "2026-01-26 18:10 Sofija Antić: <Media omitted>"
    - "2026-01-26 18:10 Sofija Antić: <Media omitted>"
    - "2026-01-26 18:10 Sofija Antić: Evo i nalaz i EKG"
    - "2026-01-26 18:11 Me: Stiglo je oboje, hvala"
  expected:
    - {party: "Sofija Antić", action: "Pošaljite nalaz krvi i EKG", source: 0, due: null, status: done}

- id: test-sr-077
  language: sr
  category: lifecycle_completion
  difficulty: hard
  scenario: partial_vs_full_delivery
  tz: Europe/Belgrade
  messages:
    - "2026-09-15 11:00 Me: Veljko slikaj mi racune za gorivo za jun, jul i avgust"
    - "2026-09-15 11:01 Veljko Taksi: vazi"
    - "2026-09-16 21:05 Veljko Taksi: <Media omitted>"
    - "2026-09-16 21:05 Veljko Taksi: <Media omitted>"
    - "2026-09-16 21:06 Veljko Taksi: eto to je to"
    - "2026-09-17 08:15 Me: ovo su jun i avgust"
    - "2026-09-17 08:16 Veljko Taksi: a jul mi je u drugim kolima izgleda"
  expected:
    - {party: "Veljko Taksi", action: "slikaj racune za gorivo za jun, jul i avgust", source: 0, due: null, status: waiting}

- id: test-sr-078
  language: sr
  category: lifecycle_completion
  difficulty: medium
  scenario: delivery_vs_unrelated_file
  tz: Europe/Belgrade
  messages:
    - "2026-04-24 10:15 Лепосава Кројачица: Послаћу ти скицу униформи до вечерас"
    - "2026-04-24 10:18 Me: једва чекам"
    - "2026-04-24 19:22 Лепосава Кројачица: <Media omitted>"
    - "2026-04-24 19:24 Me: Ју како је лепа крагна! Баш овакве униформе сам замишљала"
  expected:
    - {party: "Лепосава Кројачица", action: "Послаћу скицу униформи", source: 0, due: 2026-04-24, status: done}

- id: test-sr-079
  language: sr
  category: lifecycle_completion
  difficulty: medium
  scenario: delivery_vs_unrelated_file
  tz: Europe/Belgrade
  messages:
    - "2026-11-09 09:35 Me: poslacu ti sablon ugovora sutra"
    - "2026-11-09 09:36 Strahinja Kolega: hvala"
    - "2026-11-10 12:05 Me: <Media omitted>"
    - "2026-11-10 12:05 Me: vidi kako mi se parkirao lik ispred kancelarije"
    - "2026-11-10 12:08 Strahinja Kolega: hahah umetnik"
  expected:
    - {party: me, action: "poslacu sablon ugovora", source: 0, due: 2026-11-10, status: waiting}

- id: test-sr-080
  language: sr
  category: lifecycle_completion
  difficulty: easy
  scenario: delivery_vs_unrelated_file
  tz: Europe/Belgrade
  messages:
    - "2026-06-03 17:50 Me: <Media omitted>"
    - "2026-06-03 17:50 Me: evo kako je ispalo kupatilo, zavrsili smo danas"
    - "2026-06-03 17:51 Nada Cvetkovic: Predivno!!! Hvala vam"
  expected: []

- id: test-sr-081
  language: sr
  category: lifecycle_completion
  difficulty: easy
  scenario: receipt_vs_politeness
  tz: Europe/Belgrade
  messages:
    - "2026-02-26 13:20 Bogdan Restoran: uplaticu fakturu sutra"
    - "2026-02-26 13:21 Me: ok"
    - "2026-02-27 15:05 Me: legla uplata, hvala"
    - "2026-02-27 15:08 Bogdan Restoran: 👍"
  expected:
    - {party: "Bogdan Restoran", action: "uplaticu fakturu", source: 0, due: 2026-02-27, status: done}

- id: test-sr-082
  language: sr
  category: lifecycle_completion
  difficulty: medium
  scenario: receipt_vs_politeness
  tz: Europe/Belgrade
  messages:
    - "2026-08-11 14:44 Me: recept za kapi cu vam ostaviti na pultu u cetvrtak"
    - "2026-08-11 14:46 Emina Hodzic: Primljeno k znanju, hvala puno doktorice, spasili ste me"
    - "2026-08-11 14:47 Me: nema na cemu"
  expected:
    - {party: me, action: "recept za kapi cu vam ostaviti na pultu", source: 0, due: 2026-08-13, status: waiting}

- id: test-sr-083
  language: sr
  category: lifecycle_completion
  difficulty: easy
  scenario: receipt_vs_politeness
  tz: Europe/Belgrade
  messages:
    - "2026-12-21 09:05 Komsinica Rada: Hvala sto ste jutros ocistili sneg i ispred moje radnje"
    - "2026-12-21 09:08 Me: ma nista, vec mi je bila lopata u ruci"
    - "2026-12-21 09:09 Komsinica Rada: Ima jos dobrih ljudi"
  expected: []

- id: test-sr-084
  language: sr
  category: lifecycle_completion
  difficulty: hard
  scenario: receipt_vs_politeness
  tz: Europe/Belgrade
  messages:
    - "2026-06-01 10:10 Me: osiguranje kaze da ce isplatiti stetu za izlog do petka"
    - "2026-06-01 10:11 Vesna Ortak: verovacu kad vidim"
    - "2026-06-04 12:36 Vesna Ortak: pogledaj stanje na racunu 👀"
    - "2026-06-04 12:37 Me: 84.000 od osiguranja!! pa oni stvarno"
    - "2026-06-04 12:38 Vesna Ortak: povlacim sve sto sam rekla"
  expected:
    - {party: third_party, action: "isplatiti stetu za izlog", source: 0, due: 2026-06-05, status: done}

- id: test-sr-085
  language: sr
  category: lifecycle_completion
  difficulty: hard
  scenario: long_chat
  tz: Europe/Belgrade
  messages:
    - "2026-02-02 07:45 Jovana Sestra Ordinacija: dobro jutro doktore, cekaonica vec puna"
    - "2026-02-02 07:47 Me: pa tek je petnaest do osam"
    - "2026-02-02 07:50 Jovana Sestra Ordinacija: deda Sava je tu od sedam"
    - "2026-02-02 07:52 Me: on je zakazan za 10"
    - "2026-02-02 07:55 Jovana Sestra Ordinacija: kaze kod kuce mu dosadno"
    - "2026-02-02 07:56 Me: 😄"
    - "2026-02-02 12:30 Me: Jovana naruci anesteziju danas, ostale su dve kutije"
    - "2026-02-02 12:31 Jovana Sestra Ordinacija: vazi"
    - "2026-02-02 12:31 Jovana Sestra Ordinacija: a vi mi potpisite resenje za odmor do srede"
    - "2026-02-02 12:32 Me: potpisacu"
    - "2026-02-02 12:33 Jovana Sestra Ordinacija: Kopaonik me ceka ⛷"
    - "2026-02-02 12:36 Me: ti skijas?"
    - "2026-02-02 12:39 Jovana Sestra Ordinacija: ja pijem kuvano vino u opremi"
    - "2026-02-02 16:05 Jovana Sestra Ordinacija: anestezija narucena"
    - "2026-02-02 16:06 Me: hvala"
    - "2026-02-03 09:10 Jovana Sestra Ordinacija: stolica 2 opet pisti"
    - "2026-02-03 09:11 Me: kad se dize ili spusta"
    - "2026-02-03 09:14 Jovana Sestra Ordinacija: kad hoce"
    - "2026-02-03 10:15 Me: zvao sam servis, zamenice ventil na stolici u cetvrtak"
    - "2026-02-03 10:16 Jovana Sestra Ordinacija: onaj visoki ili onaj sto prica o golubovima"
    - "2026-02-03 10:19 Me: golubovi"
    - "2026-02-03 10:20 Jovana Sestra Ordinacija: 😩"
    - "2026-02-03 13:40 Jovana Sestra Ordinacija: mala Lena vam je nacrtala zub sa krunom"
    - "2026-02-03 13:40 Jovana Sestra Ordinacija: <Media omitted>"
    - "2026-02-03 13:41 Me: bukvalno krunica"
    - "2026-02-03 13:42 Jovana Sestra Ordinacija: hahaha nisam ni ukapirala"
    - "2026-02-04 08:30 Me: treba prekucati kartone od A do K u novi program, mozes do petka?"
    - "2026-02-04 08:31 Jovana Sestra Ordinacija: mogu"
    - "2026-02-04 08:31 Jovana Sestra Ordinacija: vas rukopis iz 2015 je kazna bozja"
    - "2026-02-04 08:33 Me: ni ja ga ne citam"
    - "2026-02-04 14:20 Me: resenje ti je potpisano, u fioci je"
    - "2026-02-04 14:21 Jovana Sestra Ordinacija: ❤️❤️"
    - "2026-02-04 14:22 Me: i kupicu novo kuvalo, ovo trese kad ga pipnes"
    - "2026-02-04 14:25 Jovana Sestra Ordinacija: to nas budi bolje od kafe"
    - "2026-02-05 11:05 Jovana Sestra Ordinacija: stigao golubar"
    - "2026-02-05 11:07 Me: drzi se"
    - "2026-02-05 12:50 Jovana Sestra Ordinacija: ventil zamenjen, ne pisti"
    - "2026-02-05 12:50 Jovana Sestra Ordinacija: a znam i sve o srpskim visokoletacima"
    - "2026-02-05 12:51 Me: opsta kultura"
    - "2026-02-05 12:52 Jovana Sestra Ordinacija: kartoni su kod slova D"
    - "2026-02-05 12:53 Me: ide to"
    - "2026-02-05 17:10 Jovana Sestra Ordinacija: doktore sto je hladno napolju"
    - "2026-02-05 17:12 Me: minus sest"
    - "2026-02-05 17:15 Jovana Sestra Ordinacija: a deda Sava bez kape"
    - "2026-02-05 17:16 Me: on ce nas sve nadziveti"
    - "2026-02-06 08:20 Jovana Sestra Ordinacija: odnecu mantile na pranje u subotu"
    - "2026-02-06 08:21 Me: moze"
    - "2026-02-06 11:30 Jovana Sestra Ordinacija: gospodja Ruzic donela vanilice"
    - "2026-02-06 11:31 Me: da nam napravi posao"
    - "2026-02-06 11:32 Jovana Sestra Ordinacija: pojela sam cetiri"
    - "2026-02-06 11:34 Me: ja sest, ne pisi u karton"
    - "2026-02-06 15:45 Jovana Sestra Ordinacija: stigla sam do slova I, jos malo"
    - "2026-02-06 15:46 Me: bravo"
    - "2026-02-06 15:49 Jovana Sestra Ordinacija: oci su mi kockaste"
  expected:
    - {party: "Jovana Sestra Ordinacija", action: "naruci anesteziju", source: 6, due: 2026-02-02, status: done}
    - {party: me, action: "potpisite resenje za odmor", source: 8, due: 2026-02-04, status: done}
    - {party: third_party, action: "zamenice ventil na stolici", source: 18, due: 2026-02-05, status: done}
    - {party: "Jovana Sestra Ordinacija", action: "prekucati kartone od A do K", source: 26, due: 2026-02-06, status: waiting}
    - {party: me, action: "kupicu novo kuvalo", source: 32, due: null, status: waiting}
    - {party: "Jovana Sestra Ordinacija", action: "odnecu mantile na pranje", source: 45, due: 2026-02-07, status: waiting}

- id: test-sr-086
  language: sr
  category: lifecycle_completion
  difficulty: hard
  scenario: long_chat
  tz: Europe/Belgrade
  messages:
    - "2026-09-07 08:30 Милена Викендица: Добро јутро мајсторе, како је горе на Дивчибарама"
    - "2026-09-07 08:32 Me: Магла ко тесто"
    - "2026-09-07 08:34 Милена Викендица: У Београду 30"
    - "2026-09-07 08:35 Me: Овде ложимо"
    - "2026-09-07 08:35 Me: Скинули смо стари цреп, греде су боље него што сам мислио"
    - "2026-09-07 08:36 Милена Викендица: Хвала Богу. То је деда сам тесао"
    - "2026-09-07 08:37 Me: Види се, знао је човек"
    - "2026-09-07 08:38 Милена Викендица: Можете ли да ми пошаљете слике греда? Брат не верује"
    - "2026-09-07 08:41 Me: Пошаљем вечерас, овде слаб сигнал"
    - "2026-09-07 08:41 Me: А ви уплатите за летве до среде"
    - "2026-09-07 08:42 Милена Викендица: Хоћу"
    - "2026-09-07 20:10 Me: <Media omitted>"
    - "2026-09-07 20:10 Me: <Media omitted>"
    - "2026-09-07 20:10 Me: Ево греда"
    - "2026-09-07 20:11 Милена Викендица: Јао, урезана година! 1968"
    - "2026-09-07 20:12 Me: И нечије срце са стрелом"
    - "2026-09-07 20:15 Милена Викендица: То ћу морати да прећутим баби 😂"
    - "2026-09-08 11:15 Me: Имате пуха на тавану"
    - "2026-09-08 11:18 Милена Викендица: Шта је то"
    - "2026-09-08 11:21 Me: Ко веверица, само безобразнији"
    - "2026-09-08 11:22 Милена Викендица: Јел опасан"
    - "2026-09-08 11:23 Me: Појео је Жарку доручак"
    - "2026-09-08 11:25 Милена Викендица: 😂"
    - "2026-09-08 11:26 Me: Циглана је потврдила, цреп довозе у петак"
    - "2026-09-08 11:28 Милена Викендица: Одлично"
    - "2026-09-09 12:40 Милена Викендица: Уплатила сам за летве"
    - "2026-09-09 12:42 Me: Видео сам, хвала"
    - "2026-09-09 12:43 Милена Викендица: Питаћу комшију Радоја за струју, да не вучете агрегат"
    - "2026-09-09 12:46 Me: То би ваљало"
    - "2026-09-09 12:47 Милена Викендица: Он је мало на своју руку"
    - "2026-09-09 12:48 Me: Упознали смо се. Сат времена нам је објашњавао шта радимо погрешно"
    - "2026-09-09 12:49 Милена Викендица: Да, то је он"
    - "2026-09-10 09:05 Me: Направићу вам рачуницу за олуке до понедељка"
    - "2026-09-10 09:06 Милена Викендица: Бакар или обични?"
    - "2026-09-10 09:08 Me: Бакар овде не преноћи"
    - "2026-09-10 09:11 Милена Викендица: Разумем 🙈"
    - "2026-09-10 17:30 Милена Викендица: Причала сам са Радојем, дао је струју, утичница је у шупи"
    - "2026-09-10 17:32 Me: Свака част"
    - "2026-09-10 17:33 Милена Викендица: Коштало ме четрдесет минута о политици"
    - "2026-09-11 10:20 Me: Стигао камион али само пола црепа, четири палете од осам"
    - "2026-09-11 10:22 Милена Викендица: Па како"
    - "2026-09-11 10:23 Me: Није могао пун уз брдо"
    - "2026-09-11 10:24 Милена Викендица: Ох"
    - "2026-09-11 10:27 Me: Имамо шта да радимо и са овим"
    - "2026-09-11 16:00 Me: Нашли смо и вргање иза куће"
    - "2026-09-11 16:01 Милена Викендица: Е то вам завидим"
    - "2026-09-11 16:02 Me: Три кила"
    - "2026-09-11 16:04 Милена Викендица: Донећу вам у недељу кључ од подрума, тамо је стари шпорет"
    - "2026-09-11 16:05 Me: Важи"
    - "2026-09-12 13:10 Me: <Media omitted>"
    - "2026-09-12 13:10 Me: Поглед са слемена, разведрило се"
    - "2026-09-12 13:11 Милена Викендица: Заплакаћу. Ту сам провела сва лета"
    - "2026-09-12 13:12 Me: Лепо место, нема шта"
  expected:
    - {party: me, action: "пошаљете слике греда", source: 7, due: 2026-09-07, status: done}
    - {party: "Милена Викендица", action: "уплатите за летве", source: 9, due: 2026-09-09, status: done}
    - {party: third_party, action: "цреп довозе", source: 23, due: 2026-09-11, status: waiting}
    - {party: "Милена Викендица", action: "Питаћу комшију Радоја за струју", source: 27, due: null, status: done}
    - {party: me, action: "Направићу рачуницу за олуке", source: 32, due: 2026-09-14, status: waiting}
    - {party: "Милена Викендица", action: "Донећу кључ од подрума", source: 47, due: 2026-09-13, status: waiting}

- id: test-sr-087
  language: sr
  category: lifecycle_update_vs_new
  difficulty: hard
  scenario: long_chat
  tz: Europe/Belgrade
  messages:
    - "2026-03-02 09:15 Andrej Pivara: Gde si Nado, prezivesmo festival"
    - "2026-03-02 09:16 Me: vidim po instagramu"
    - "2026-03-02 09:17 Andrej Pivara: 900 litara za dva dana"
    - "2026-03-02 09:20 Me: a koliko fiskalnih racuna"
    - "2026-03-02 09:22 Andrej Pivara: ...dosta"
    - "2026-03-02 09:24 Me: Andreje"
    - "2026-03-02 09:25 Andrej Pivara: sve je kucano kunem se"
    - "2026-03-02 09:28 Me: posalji mi dnevne izvestaje sa festivala do srede"
    - "2026-03-02 09:31 Andrej Pivara: hocu"
    - "2026-03-02 09:32 Andrej Pivara: a ti meni projekciju za kredit? banka me juri"
    - "2026-03-02 09:33 Me: uradicu do petka"
    - "2026-03-02 09:34 Andrej Pivara: hteo bih jos dva tanka"
    - "2026-03-02 09:35 Me: ti bi i tri da ima gde"
    - "2026-03-02 09:36 Andrej Pivara: istina"
    - "2026-03-03 14:20 Andrej Pivara: probao sam novo sa visnjom"
    - "2026-03-03 14:21 Me: i"
    - "2026-03-03 14:24 Andrej Pivara: ko kompot koji se naljutio"
    - "2026-03-03 14:25 Me: 😂 to stavi na etiketu"
    - "2026-03-03 14:27 Andrej Pivara: nije lose uopste"
    - "2026-03-04 16:40 Andrej Pivara: kasa mi je ostala u prikolici kod Laze, izvestaje mogu tek u ponedeljak"
    - "2026-03-04 16:42 Me: dobro"
    - "2026-03-04 16:42 Me: ja cu sutra da prijavim onog novog vozaca"
    - "2026-03-04 16:44 Andrej Pivara: Gorana, da"
    - "2026-03-04 16:44 Andrej Pivara: dobar decko, ne pije"
    - "2026-03-04 16:46 Me: idealan za pivaru"
    - "2026-03-05 08:10 Andrej Pivara: Nado nemoj ga prijavljivati"
    - "2026-03-05 08:10 Andrej Pivara: javio se sinoc, ide za Sloveniju"
    - "2026-03-05 08:13 Me: pa jos nije ni poceo"
    - "2026-03-05 08:14 Andrej Pivara: rekord firme"
    - "2026-03-05 08:15 Me: ok, odustajem od prijave"
    - "2026-03-05 08:18 Andrej Pivara: nema ljudi, nema pa nema"
    - "2026-03-05 08:20 Me: svi mi klijenti isto pricaju"
    - "2026-03-06 11:05 Me: projekcija ce u utorak, hocu da ubacim i festival"
    - "2026-03-06 11:06 Andrej Pivara: logicno"
    - "2026-03-06 11:06 Andrej Pivara: produzili smo ugovor o zakupu hale, donosim ti ga u sredu"
    - "2026-03-06 11:07 Me: vazi. ista cena?"
    - "2026-03-06 11:10 Andrej Pivara: 10 posto gore"
    - "2026-03-06 11:11 Me: proslo je i gore kod drugih"
    - "2026-03-08 10:00 Andrej Pivara: Srecan 8. mart najboljoj knjigovotkinji 🌷"
    - "2026-03-08 10:03 Me: hvala! jedini si se setio pre mog muza"
    - "2026-03-08 10:04 Andrej Pivara: ne odaj me"
    - "2026-03-09 11:30 Andrej Pivara: <Media omitted>"
    - "2026-03-09 11:31 Andrej Pivara: izvestaji, oba dana"
    - "2026-03-09 11:32 Me: to je to, slaze se"
    - "2026-03-09 11:33 Andrej Pivara: jesam ti rekao"
    - "2026-03-09 11:36 Me: napravicu ti i obracun akcize do 13."
    - "2026-03-09 11:39 Andrej Pivara: to me uvek zaboli"
    - "2026-03-09 11:40 Me: a ti plati onu kaznu za parking do cetvrtka dok je upola"
    - "2026-03-09 11:41 Andrej Pivara: platicu"
    - "2026-03-10 17:15 Me: Andreje izvini, nestalo struje pola dana. projekcija sutra do 12"
    - "2026-03-10 17:18 Andrej Pivara: ma ok"
    - "2026-03-10 17:18 Andrej Pivara: i ja pomeram ugovor za petak, gazda jos nije potpisao"
    - "2026-03-10 17:21 Me: kvit smo"
    - "2026-03-10 17:22 Andrej Pivara: 🍻"
  expected:
    - {party: "Andrej Pivara", action: "posalji dnevne izvestaje sa festivala", source: 7, due: 2026-03-09, status: done}
    - {party: me, action: "uradicu projekciju za kredit", source: 9, due: "2026-03-11 12:00", status: waiting}
    - {party: me, action: "prijavim onog novog vozaca", source: 21, due: 2026-03-05, status: cancelled}
    - {party: "Andrej Pivara", action: "donosim ugovor o zakupu hale", source: 34, due: 2026-03-13, status: waiting}
    - {party: me, action: "napravicu obracun akcize", source: 45, due: 2026-03-13, status: waiting}
    - {party: "Andrej Pivara", action: "plati onu kaznu za parking", source: 47, due: 2026-03-12, status: waiting}

- id: test-sr-088
  language: sr
  category: lifecycle_update_vs_new
  difficulty: hard
  scenario: long_chat
  tz: Europe/Belgrade
  messages:
    - "2026-05-18 09:05 Me: Jutro! Još dve nedelje do selidbe kancelarije 📦"
    - "2026-05-18 09:06 Isidora: ne podsećaj me"
    - "2026-05-18 09:08 Pavle: ja sam već spakovao šolju"
    - "2026-05-18 09:11 Isidora: heroj"
    - "2026-05-18 09:13 Me: Pavle, nabavi kutije do srede"
    - "2026-05-18 09:14 Pavle: može"
    - "2026-05-18 09:16 Me: Isidora, ti bi mogla da javiš klijentima novu adresu, do petka?"
    - "2026-05-18 09:19 Isidora: ja sam do guše u predmetima, stvarno ne mogu"
    - "2026-05-18 09:20 Pavle: dajte meni i to, imam listu"
    - "2026-05-18 09:22 Me: Hvala Pavle"
    - "2026-05-18 09:23 Isidora: spasio si me"
    - "2026-05-18 09:25 Pavle: po ko zna koji put"
    - "2026-05-18 13:40 Isidora: našla sam faks mašinu iza ormana"
    - "2026-05-18 13:42 Me: Radi?"
    - "2026-05-18 13:43 Isidora: ima poruku iz 2011"
    - "2026-05-18 13:45 Pavle: šta piše"
    - "2026-05-18 13:46 Isidora: reklama za toner"
    - "2026-05-18 13:49 Me: 😂"
    - "2026-05-19 10:10 Me: Provajder je potvrdio, uvešće internet u novi prostor 26. maja"
    - "2026-05-19 10:11 Pavle: optika?"
    - "2026-05-19 10:14 Me: Optika"
    - "2026-05-19 10:15 Pavle: plačem od sreće"
    - "2026-05-19 10:17 Isidora: ja ću da prodam stari orman preko oglasa, do petka"
    - "2026-05-19 10:18 Me: Super"
    - "2026-05-20 09:30 Pavle: kutije tek u petak, u marketu ih je neko pokupio pre mene"
    - "2026-05-20 09:31 Me: Dobro"
    - "2026-05-20 09:32 Isidora: ceo grad se seli izgleda"
    - "2026-05-20 15:15 Isidora: kakav pljusak"
    - "2026-05-20 15:16 Pavle: ja sam na sred Bulevara bez kišobrana"
    - "2026-05-20 15:17 Isidora: slikaj se"
    - "2026-05-20 15:20 Pavle: <Media omitted>"
    - "2026-05-20 15:23 Me: Kao pokislo pile"
    - "2026-05-21 11:20 Me: Isidora, nemoj prodavati orman, novi stanar hoće da ga zadrži"
    - "2026-05-21 11:22 Isidora: još bolje, nije se niko ni javio"
    - "2026-05-21 11:23 Me: Ja ću naručiti tablu za vrata u ponedeljak"
    - "2026-05-21 11:24 Pavle: mesing?"
    - "2026-05-21 11:25 Me: Pleksiglas, nismo Švajcarska"
    - "2026-05-21 11:26 Isidora: 😄"
    - "2026-05-22 08:50 Pavle: kutije su u hodniku, 30 komada"
    - "2026-05-22 08:52 Isidora: mirišu na banane"
    - "2026-05-22 08:55 Pavle: poklonu se ne gleda u zube"
    - "2026-05-22 08:57 Me: Odlične su"
    - "2026-05-22 08:59 Pavle: a mejl klijentima šaljem u utorak, pola adresa mi se vraća kao nepostojeće"
    - "2026-05-22 09:01 Me: U redu"
    - "2026-05-25 10:05 Me: Zvao provajder, pomeraju internet na 28."
    - "2026-05-25 10:06 Pavle: znao sam da je previše lepo"
    - "2026-05-25 10:09 Isidora: ja ću preneti fikus svojim kolima u subotu, ne dam ga radnicima"
    - "2026-05-25 10:10 Me: On je stariji od firme"
    - "2026-05-25 10:11 Pavle: i ima veći staž od mene"
    - "2026-05-25 16:30 Me: Tablu naručujem u sredu, još se dvoumim oko fonta"
    - "2026-05-25 16:31 Isidora: samo ne onaj pisani"
    - "2026-05-25 16:32 Pavle: Comic Sans, uliva poverenje"
    - "2026-05-25 16:33 Me: Otkaz"
    - "2026-05-25 16:36 Pavle: 😇"
  expected:
    - {party: "Pavle", action: "nabavi kutije", source: 4, due: 2026-05-22, status: done}
    - {party: "Pavle", action: "javiš klijentima novu adresu", source: 6, due: 2026-05-26, status: waiting}
    - {party: third_party, action: "uvešće internet u novi prostor", source: 18, due: 2026-05-28, status: waiting}
    - {party: "Isidora", action: "prodam stari orman preko oglasa", source: 22, due: 2026-05-22, status: cancelled}
    - {party: me, action: "naručiti tablu za vrata", source: 34, due: 2026-05-27, status: waiting}
    - {party: "Isidora", action: "preneti fikus", source: 46, due: 2026-05-30, status: waiting}
