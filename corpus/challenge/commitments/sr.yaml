# Everyone here is invented. Model-written and model-labelled, without running the engine.
- id: challenge-sr-01
  language: sr
  category: act_vs_ignore
  difficulty: hard
  scenario: sarcasm_vs_promise
  tz: Europe/Belgrade
  messages:
    - "2026-04-20 17:30 Me: gazdarica pita mozes li sve da odlepis i okrenes saru na drugu stranu, za dz"
    - "2026-04-20 17:31 Gile Keramicar: ma kako da ne"
    - "2026-04-20 17:32 Gile Keramicar: evo sutra u 5 ujutru dolazim, i rucak cu da joj skuvam"
    - "2026-04-20 17:33 Me: tako sam joj i rekao 😂"
    - "2026-04-20 17:34 Gile Keramicar: malo morgen"
  expected: []

- id: challenge-sr-02
  language: sr
  category: act_vs_ignore
  difficulty: hard
  scenario: quoted_vs_own_promise
  tz: Europe/Belgrade
  messages:
    - "2026-09-09 11:20 Me: како ти звучи ово за аутоматски одговор"
    - "2026-09-09 11:20 Me: „Хвала на поруци, позваћемо вас сутра до 10 и послати понуду“"
    - "2026-09-09 11:23 Сека Маркетинг: мало круто, и шта ако је субота"
    - "2026-09-09 11:24 Me: у праву си"
    - "2026-09-09 11:26 Сека Маркетинг: мени је стари био сасвим добар"
  expected: []

- id: challenge-sr-03
  language: sr
  category: act_vs_ignore
  difficulty: hard
  scenario: condition_met_vs_open
  tz: Europe/Belgrade
  messages:
    - "2026-02-07 22:00 Kuma Jeca: da sam na tvom mestu ja bih otvorila jos jedan salon"
    - "2026-02-07 22:01 Me: otvorila bih ga sutra i tebe zaposlila, samo da mi neko da 50 hiljada evra"
    - "2026-02-07 22:02 Kuma Jeca: ja bih ti ih dala da ih imam"
    - "2026-02-07 22:03 Me: eto, sve smo se dogovorile 😂"
  expected: []

- id: challenge-sr-04
  language: sr
  category: act_vs_ignore
  difficulty: hard
  scenario: sarcasm_vs_promise
  tz: Europe/Belgrade
  messages:
    - "2026-11-12 09:50 Me: Ratko hocu li ja docekati te otpremnice"
    - "2026-11-12 09:53 Ratko Mesara: Neces, nosim ih u grob. Ma sutra ti ih donosim zeno, vec su u kesi"
    - "2026-11-12 09:54 Me: one masne?"
    - "2026-11-12 09:57 Ratko Mesara: Druge nemam"
  expected:
    - {party: "Ratko Mesara", action: "donosim otpremnice", source: 1, due: 2026-11-13, status: waiting}

- id: challenge-sr-05
  language: sr
  category: args_party
  difficulty: hard
  scenario: quoted_vs_own_promise
  tz: Europe/Belgrade
  messages:
    - "2026-06-16 14:05 Tanja Prodavac Stana: evo sta mi je odgovorila moja banka"
    - "2026-06-16 14:05 Tanja Prodavac Stana: \"Brisovnu dozvolu cemo vam izdati u petak 19.6.\""
    - "2026-06-16 14:06 Me: odlicno, bez toga ne mozemo dalje"
    - "2026-06-16 14:07 Tanja Prodavac Stana: ja tu nista ne mogu da ubrzam jel da"
    - "2026-06-16 14:08 Me: ne, na njima je"
  expected:
    - {party: third_party, action: "Brisovnu dozvolu cemo vam izdati", source: 1, due: 2026-06-19, status: waiting}

- id: challenge-sr-06
  language: sr
  category: args_party
  difficulty: hard
  scenario: group_handover
  tz: Europe/Belgrade
  messages:
    - "2026-10-19 08:15 Me: Borise, podigni nalaze iz laboratorije danas"
    - "2026-10-19 08:17 Boris: nemam kola ove nedelje"
    - "2026-10-19 08:18 Sneža: ja bih ali sam sama na pultu"
    - "2026-10-19 08:19 Lana: 🙋‍♀️ meni je usput"
    - "2026-10-19 08:21 Me: hvala ti"
    - "2026-10-19 08:22 Boris: Lana za predsednika"
  expected:
    - {party: "Lana", action: "podigni nalaze iz laboratorije", source: 0, due: 2026-10-19, status: waiting}

- id: challenge-sr-07
  language: sr
  category: args_party
  difficulty: hard
  scenario: group_handover
  tz: Europe/Belgrade
  messages:
    - "2026-03-27 15:00 Жаре: ја ћу вратити скелу у понедељак"
    - "2026-03-27 15:01 Тома: а ја ћу да подмажем мешалицу, што рече Жаре прошле године"
    - "2026-03-27 15:04 Me: Томо јел ти то озбиљно"
    - "2026-03-27 15:07 Тома: озбиљно, сутра, купио сам и маст"
    - "2026-03-27 15:10 Жаре: доживесмо и то"
  expected:
    - {party: "Жаре", action: "вратити скелу", source: 0, due: 2026-03-30, status: waiting}
    - {party: "Тома", action: "подмажем мешалицу", source: 1, due: 2026-03-28, status: waiting}

- id: challenge-sr-08
  language: sr
  category: args_deadline
  difficulty: hard
  scenario: condition_met_vs_open
  tz: Europe/Belgrade
  messages:
    - "2026-07-07 09:10 Me: cim mi stigne kompresor ugradicu ga"
    - "2026-07-07 09:12 Slavko Hladnjaca: a kad stize"
    - "2026-07-07 09:15 Me: ne znaju ni oni. proslog puta je bilo za pet dana, jednom i mesec"
    - "2026-07-07 09:16 Slavko Hladnjaca: meni berba krece 20og"
    - "2026-07-07 09:17 Me: znam Slavko, ne mogu da ti kazem datum"
  expected:
    - {party: me, action: "ugradicu kompresor", source: 0, due: null, status: waiting}

- id: challenge-sr-09
  language: sr
  category: args_deadline
  difficulty: hard
  scenario: corrected_date
  tz: Europe/Belgrade
  messages:
    - "2026-01-15 23:48 Irena Sudski Tumac: overen prevod vam saljem u ponedeljak"
    - "2026-01-16 08:05 Irena Sudski Tumac: izvinite, sinoc sam gledala pogresan mesec. ne ovaj ponedeljak nego onaj tamo"
    - "2026-01-16 08:06 Me: 26.?"
    - "2026-01-16 08:08 Irena Sudski Tumac: tako je"
  expected:
    - {party: "Irena Sudski Tumac", action: "overen prevod vam saljem", source: 0, due: 2026-01-26, status: waiting}

- id: challenge-sr-10
  language: sr
  category: args_deadline
  difficulty: hard
  scenario: corrected_date
  tz: Europe/Belgrade
  messages:
    - "2026-12-09 13:10 Me: mozes da prebacis vitrinu u novi lokal u petak u 9"
    - "2026-12-09 13:11 Mare Dostava: u 9 ne, moze 2 sata kasnije"
    - "2026-12-09 13:12 Me: a u subotu?"
    - "2026-12-09 13:13 Mare Dostava: subotom ne vozim"
    - "2026-12-09 13:14 Me: ok onda petak kako si rekao"
  expected:
    - {party: "Mare Dostava", action: "prebacis vitrinu u novi lokal", source: 0, due: "2026-12-11 11:00", status: waiting}

- id: challenge-sr-11
  language: sr
  category: args_required_action
  difficulty: hard
  scenario: quoted_vs_own_promise
  tz: Europe/Belgrade
  messages:
    - "2026-08-24 10:15 Gospodin Lukic: Vas kolega mi je jos u maju rekao \"zamenicemo vam ceo kotao besplatno\""
    - "2026-08-24 10:16 Me: On vise ne radi kod nas i to ne mogu da ispunim"
    - "2026-08-24 10:17 Me: Mogu da vam ocistim gorionik bez naplate, i to cu uraditi u sredu"
    - "2026-08-24 10:19 Gospodin Lukic: Dobro, bar nesto"
  expected:
    - {party: me, action: "ocistim gorionik", source: 2, due: 2026-08-26, status: waiting}

- id: challenge-sr-12
  language: sr
  category: args_required_action
  difficulty: hard
  scenario: condition_met_vs_open
  tz: Europe/Belgrade
  messages:
    - "2026-05-05 09:30 Me: Ако ти до подне не легне повраћај, написаћу ургенцију данас"
    - "2026-05-05 09:33 Нина Цвећара: важи"
    - "2026-05-05 12:25 Нина Цвећара: ништа није легло"
    - "2026-05-05 12:26 Me: онда иде како сам рекла"
  expected:
    - {party: me, action: "написаћу ургенцију", source: 0, due: 2026-05-05, status: waiting}

- id: challenge-sr-13
  language: sr
  category: lifecycle_update_vs_new
  difficulty: hard
  scenario: reopened_vs_closed
  tz: Europe/Belgrade
  messages:
    - "2026-02-09 09:00 Me: popravicu vam vodokotlic danas"
    - "2026-02-09 13:30 Me: sredjeno"
    - "2026-02-09 13:33 Olivera Stan: hvala!"
    - "2026-02-09 19:15 Olivera Stan: majstore nije sredjeno, curi isto ko pre"
    - "2026-02-09 19:16 Me: uh, znaci nije dihtung. zavrsicu to u sredu, treba ceo mehanizam"
  expected:
    - {party: me, action: "popravicu vodokotlic", source: 0, due: 2026-02-11, status: waiting}

- id: challenge-sr-14
  language: sr
  category: lifecycle_update_vs_new
  difficulty: hard
  scenario: reopened_vs_closed
  tz: Europe/Belgrade
  messages:
    - "2026-09-16 11:00 Kosta Agencija: poslacu ti spisak kupaca do petka"
    - "2026-09-17 09:30 Me: ne treba, nasao sam ga u mejlu"
    - "2026-09-17 09:31 Kosta Agencija: ok"
    - "2026-09-17 10:10 Me: cek, ovo je od prosle godine. ipak posalji"
    - "2026-09-17 10:11 Kosta Agencija: vazi, rok isti"
  expected:
    - {party: "Kosta Agencija", action: "poslacu spisak kupaca", source: 0, due: 2026-09-18, status: waiting}

- id: challenge-sr-15
  language: sr
  category: lifecycle_completion
  difficulty: hard
  scenario: implicit_delivery
  tz: Europe/Belgrade
  messages:
    - "2026-04-30 08:45 Me: javite mi PIB kad dobijete resenje"
    - "2026-04-30 08:47 Dragana Nova Firma: hocu"
    - "2026-05-05 13:52 Dragana Nova Firma: 100000000 🎉"
    - "2026-05-05 13:53 Me: cestitam, sad ste zvanicno preduzetnica"
  expected:
    - {party: "Dragana Nova Firma", action: "javite PIB", source: 0, due: null, status: done}

- id: challenge-sr-16
  language: sr
  category: lifecycle_completion
  difficulty: hard
  scenario: implicit_delivery
  tz: Europe/Belgrade
  messages:
    - "2026-10-03 09:10 Брат Срђан: оставићу ти приколицу испред радионице данас"
    - "2026-10-03 09:13 Me: ај"
    - "2026-10-03 15:40 Me: која ти је ово налепница на приколици 😂 једва сам ушао у двориште од ње"
    - "2026-10-03 15:43 Брат Срђан: деца лепила"
  expected:
    - {party: "Брат Срђан", action: "оставићу приколицу испред радионице", source: 0, due: 2026-10-03, status: done}

- id: challenge-sr-17
  language: sr
  category: lifecycle_completion
  difficulty: hard
  scenario: implicit_delivery
  tz: Europe/Belgrade
  messages:
    - "2026-07-20 10:00 Vuksan Dobavljac: knjizno odobrenje saljem danas"
    - "2026-07-20 16:45 Vuksan Dobavljac: <Media omitted>"
    - "2026-07-20 16:48 Me: hvala!"
    - "2026-07-20 17:02 Me: cekaj, ovo glasi na neku pekaru iz Cacka"
    - "2026-07-20 17:03 Vuksan Dobavljac: joj to nije tvoje, pogresan fajl. tvoje jos nije ni proknjizeno"
  expected:
    - {party: "Vuksan Dobavljac", action: "knjizno odobrenje saljem", source: 0, due: 2026-07-20, status: waiting}

- id: challenge-sr-18
  language: sr
  category: lifecycle_completion
  difficulty: hard
  scenario: reopened_vs_closed
  tz: Europe/Belgrade
  messages:
    - "2026-11-24 12:00 Me: vraticu ti visak od depozita u cetvrtak"
    - "2026-11-26 10:30 Me: poslato"
    - "2026-11-26 14:15 Milan Podstanar: nema nista kod mene"
    - "2026-11-26 14:16 Me: hm, meni pise izvrseno"
    - "2026-11-26 16:20 Milan Podstanar: evo ga, gledao sam pogresan racun. sve ok"
  expected:
    - {party: me, action: "vraticu visak od depozita", source: 0, due: 2026-11-26, status: done}
