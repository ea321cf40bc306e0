# Albanian chats for the test split. Everyone is invented. Model-written and model-labelled.

- id: test-sq-001
  language: sq
  category: act_vs_ignore
  difficulty: easy
  scenario: promise_vs_forecast
  tz: Europe/Tirane
  messages:
    - "2026-02-10 10:12 Mirela Kodra: Mirëmëngjes, pashë në lajme që po lëvizin normat. Sa më del kësti tani për 20 vjet?"
    - "2026-02-10 10:20 Me: Mirëmëngjes Mirela. Varet nga banka, diferenca nuk është e madhe"
    - "2026-02-10 10:21 Me: Do t'ju përgatis një krahasim të tri bankave deri të enjten"
    - "2026-02-10 10:25 Mirela Kodra: Shumë faleminderit 🙏"
  expected:
    - {party: me, action: "përgatis një krahasim të tri bankave", source: 2, due: 2026-02-12, status: waiting}

- id: test-sq-002
  language: sq
  category: act_vs_ignore
  difficulty: easy
  scenario: promise_vs_forecast
  tz: Europe/Skopje
  messages:
    - "2026-03-03 14:02 Me: qysh po shkon me qmimin e hekurit"
    - "2026-03-03 14:10 Nexhat Depo: keq"
    - "2026-03-03 14:10 Nexhat Depo: ka mu shtrenjtu edhe ma shume kah prilli, ke me pa"
    - "2026-03-03 14:11 Nexhat Depo: edhe qimentoja ka me hyp sigurt"
    - "2026-03-03 14:15 Me: phh kane me u ndal krejt ndertimet keshtu"
    - "2026-03-03 14:16 Nexhat Depo: jo bre, kur vijne gurbetqaret ne vere levize puna"
  expected: []

- id: test-sq-003
  language: sq
  category: act_vs_ignore
  difficulty: easy
  scenario: accepted_vs_ignored_request
  tz: Europe/Skopje
  messages:
    - "2026-01-20 09:14 Me: Valbona a mundesh me mi pru faturat e dhjetorit neser"
    - "2026-01-20 09:31 Valbona Market: po qysh jo"
    - "2026-01-20 09:33 Me: flm shume"
  expected:
    - {party: "Valbona Market", action: "pru faturat e dhjetorit", source: 0, due: 2026-01-21, status: waiting}

- id: test-sq-004
  language: sq
  category: act_vs_ignore
  difficulty: medium
  scenario: accepted_vs_ignored_request
  tz: Europe/Tirane
  messages:
    - "2026-04-14 11:40 Me: Erion më dërgo pak katalogun e ri të pllakave sot"
    - "2026-04-14 13:05 Erion Pllakat: o shef e pe ndeshjen mbrëmë??"
    - "2026-04-14 13:05 Erion Pllakat: ça goli ishte ai 🔥"
    - "2026-04-14 13:20 Me: e pashë, portieri flinte"
    - "2026-04-14 13:22 Erion Pllakat: hahaha po po"
  expected: []

- id: test-sq-005
  language: sq
  category: act_vs_ignore
  difficulty: medium
  scenario: promise_vs_hedge
  tz: Europe/Skopje
  messages:
    - "2026-05-06 17:44 Me: Arbnor dera e garazhes prap po kercet"
    - "2026-05-06 18:02 Arbnor Sallahu: ndoshta kaloj najdite me e kqyr po spo di"
    - "2026-05-06 18:02 Arbnor Sallahu: mos ma merr per fjale se jom mbyt me pune"
    - "2026-05-06 18:10 Me: ani ska dert, hapet mbyllet"
  expected: []

- id: test-sq-006
  language: sq
  category: act_vs_ignore
  difficulty: medium
  scenario: promise_vs_hedge
  tz: Europe/Skopje
  messages:
    - "2026-06-09 12:00 Teuta Salloni: ajo boja 7.1 a ju ka ardh"
    - "2026-06-09 12:18 Me: nashta kemi diqka ne depo, nuk jam e sigurt"
    - "2026-06-09 12:47 Me: po paska, 12 cope"
    - "2026-06-09 12:48 Me: ti nisi neser me poste te shpejte"
    - "2026-06-09 12:50 Teuta Salloni: ooo me shpetove 😍"
  expected:
    - {party: me, action: "nisi me poste te shpejte", source: 3, due: 2026-06-10, status: waiting, context: "boja 7.1 12 cope"}

- id: test-sq-007
  language: sq
  category: act_vs_ignore
  difficulty: easy
  scenario: promise_vs_pleasantry
  tz: Europe/Tirane
  messages:
    - "2026-09-18 16:30 Znj. Drita: Doktoreshë ju falënderoj për gjithçka, mami është shumë më mirë"
    - "2026-09-18 16:42 Me: Më gëzuat! Për çdo gjë jemi këtu"
    - "2026-09-18 16:43 Znj. Drita: Nuk do t'jua harroj kurrë. Do pimë ndonjë kafe ndonjë ditë ☕"
    - "2026-09-18 16:45 Me: Patjetër, të fala mamit"
  expected: []

- id: test-sq-008
  language: sq
  category: act_vs_ignore
  difficulty: hard
  scenario: promise_vs_pleasantry
  tz: Europe/Skopje
  messages:
    - "2026-07-21 20:05 Fisnik Rexha: u knaqem sonte, ta kthefsha per te mira"
    - "2026-07-21 20:07 Me: ishalla ne dasem te djalit 😄"
    - "2026-07-21 20:09 Fisnik Rexha: amin. shihemi e ndihemi, e ate projektorin qe ta mora ta la ne zyre tpremten"
    - "2026-07-21 20:09 Fisnik Rexha: e naj here dalim edhe kah Mavrova me familje"
    - "2026-07-21 20:14 Me: ishalla, naten"
  expected:
    - {party: "Fisnik Rexha", action: "projektorin ta la ne zyre", source: 2, due: 2026-07-24, status: waiting}

- id: test-sq-009
  language: sq
  category: act_vs_ignore
  difficulty: easy
  scenario: promise_vs_whereabouts
  tz: Europe/Skopje
  messages:
    - "2026-10-05 08:41 Blerim Zyra: jam rruges, kolone te semafori"
    - "2026-10-05 08:43 Me: ok. une ne gjykate jam deri ne dreke"
    - "2026-10-05 08:44 Blerim Zyra: mire. veq me dite, javen tjeter do te jem ne Zvicer te vllau"
    - "2026-10-05 08:50 Me: e di e di, rruge te mbare"
  expected: []

- id: test-sq-010
  language: sq
  category: act_vs_ignore
  difficulty: medium
  scenario: promise_vs_whereabouts
  tz: Europe/Tirane
  messages:
    - "2026-11-10 15:15 Me: Klodi je në Tiranë këto ditë?"
    - "2026-11-10 15:32 Av. Klodian Hysa: Jo, në Vlorë deri të mërkurën, kam dy seanca"
    - "2026-11-10 15:33 Av. Klodian Hysa: Draftin e kontratës së qirasë ta çoj të premten, mos u bëj merak"
    - "2026-11-10 15:40 Me: Ok, unë të enjten jam në Korçë gjithsesi"
  expected:
    - {party: "Av. Klodian Hysa", action: "Draftin e kontratës së qirasë ta çoj", source: 2, due: 2026-11-13, status: waiting}

- id: test-sq-011
  language: sq
  category: act_vs_ignore
  difficulty: easy
  scenario: accepted_vs_ignored_request
  tz: Europe/Skopje
  messages:
    - "2026-08-11 10:02 Shpresa Ademi: A mund të ma shkruani një vërtetim sikur kam qenë në terapi edhe në korrik?"
    - "2026-08-11 10:15 Me: Jo zonjë, më vjen keq. Në korrik nuk keni qenë te ne dhe këtë nuk mund ta bëj."
    - "2026-08-11 10:19 Shpresa Ademi: Në rregull, ju kuptoj"
  expected: []

- id: test-sq-012
  language: sq
  category: act_vs_ignore
  difficulty: hard
  scenario: promise_vs_hedge
  tz: Europe/Skopje
  messages:
    - "2026-02-24 21:10 Kushtrim Ortaku: dikush duhet me ja ndrru llogon firmes, po doket si e 2005es"
    - "2026-02-24 21:12 Me: po valla. edhe uebin kish qene mire me e freskue"
    - "2026-02-24 21:13 Kushtrim Ortaku: une ta kisha bo per nje dite, me pas kohe"
    - "2026-02-24 21:13 Kushtrim Ortaku: e kisha qit edhe ni video me dron"
    - "2026-02-24 21:15 Me: e une e kisha ble ni kombi te ri me pas pare 😂"
    - "2026-02-24 21:16 Kushtrim Ortaku: andrrat falas jane"
  expected: []

- id: test-sq-013
  language: sq
  category: act_vs_ignore
  difficulty: hard
  scenario: accepted_vs_ignored_request
  tz: Europe/Skopje
  messages:
    - "2026-12-02 09:05 Me: Lirije a ma qon planin e amortizimit per klientin Ziberi, sot nese mundesh"
    - "2026-12-02 09:06 Me: u ftoh moti keq a"
    - "2026-12-02 09:40 Lirije Banka: ngrime krejt, nxemja spo punon ne filiale 🥶"
    - "2026-12-02 09:41 Lirije Banka: e per planin, llogarite te kryme"
    - "2026-12-02 09:45 Me: 🙌"
  expected:
    - {party: "Lirije Banka", action: "qon planin e amortizimit", source: 0, due: 2026-12-02, status: waiting, context: "planin e amortizimit klientin Ziberi"}

- id: test-sq-014
  language: sq
  category: act_vs_ignore
  difficulty: medium
  scenario: promise_vs_forecast
  tz: Europe/Tirane
  messages:
    - "2026-06-17 19:20 Anisa Bregu: Më është skuqur pak fytyra pas pilingut, normale është?"
    - "2026-06-17 19:26 Me: Po zemër, krejt normale. Nesër do të fillojë të zhvishet pak"
    - "2026-06-17 19:26 Me: deri të shtunën do jetë qetësuar fare, do ta shohësh sa bukur do bëhet"
    - "2026-06-17 19:28 Anisa Bregu: uf mirë se u tremba"
    - "2026-06-17 19:28 Anisa Bregu: burri do qeshë me mua gjithë javën 🙈"
  expected: []

- id: test-sq-015
  language: sq
  category: args_party
  difficulty: easy
  scenario: me_vs_other_side
  tz: Europe/Skopje
  messages:
    - "2026-03-10 11:00 Hamdi Veseli: Mjeshter sa kushton me i ndrru krejt dritaret, 7 cope"
    - "2026-03-10 11:22 Me: Masat i kam prej heres se kalume. Ta dergoj oferten neser"
    - "2026-03-10 11:23 Hamdi Veseli: ne rregull pres"
  expected:
    - {party: me, action: "dergoj oferten", source: 1, due: 2026-03-11, status: waiting, context: "oferten dritaret"}

- id: test-sq-016
  language: sq
  category: args_party
  difficulty: easy
  scenario: me_vs_other_side
  tz: Europe/Tirane
  messages:
    - "2026-04-21 13:10 Me: Ornela, në dosje mungon vetëm vërtetimi i pagës"
    - "2026-04-21 13:25 Ornela Duka: Ah po. Do ta sjell vërtetimin të enjten"
    - "2026-04-21 13:26 Me: Perfekt"
  expected:
    - {party: "Ornela Duka", action: "sjell vërtetimin", source: 1, due: 2026-04-23, status: waiting, context: "vërtetimi i pagës"}

- id: test-sq-017
  language: sq
  category: args_party
  difficulty: easy
  scenario: third_party_vs_sender
  tz: Europe/Tirane
  messages:
    - "2026-05-12 10:30 Gentian Prifti: Ndonjë gjë e re për apartamentin?"
    - "2026-05-12 10:48 Me: Sapo fola me vlerësuesin. Do të na dorëzojë raportin e vlerësimit të premten, atë po presim"
    - "2026-05-12 10:50 Gentian Prifti: Ok, presim atëherë"
  expected:
    - {party: third_party, action: "dorëzojë raportin e vlerësimit", source: 1, due: 2026-05-15, status: waiting, context: "vlerësuesin raportin"}

- id: test-sq-018
  language: sq
  category: args_party
  difficulty: medium
  scenario: third_party_vs_sender
  tz: Europe/Skopje
  messages:
    - "2026-09-08 12:14 Me: Adelina qka u bo me autorizimin e Bajramit"
    - "2026-09-08 12:30 Adelina Noteria: noterja osht ne pushim, nuk merret ajo me kete"
    - "2026-09-08 12:31 Adelina Noteria: une vet ta skanoj autorizimin neser, ketu e kam ne arkiv"
    - "2026-09-08 12:33 Me: t lumte"
  expected:
    - {party: "Adelina Noteria", action: "skanoj autorizimin", source: 2, due: 2026-09-09, status: waiting, context: "autorizimin e Bajramit"}

- id: test-sq-019
  language: sq
  category: args_party
  difficulty: medium
  scenario: group_volunteer_vs_asked
  tz: Europe/Skopje
  messages:
    - "2026-10-13 07:35 Me: Driton a i merr gypat te depoja neser"
    - "2026-10-13 07:41 Driton: smuj shef, e kam kerrin ne servis"
    - "2026-10-13 07:44 Labi: i marr une, andej e kam rrugen"
    - "2026-10-13 07:45 Me: hajt mire Labi"
  expected:
    - {party: "Labi", action: "merr gypat te depoja", source: 0, due: 2026-10-14, status: waiting}

- id: test-sq-020
  language: sq
  category: args_party
  difficulty: medium
  scenario: group_volunteer_vs_asked
  tz: Europe/Tirane
  messages:
    - "2026-01-14 18:05 Me: Vajza kush i çon peshqirët në lavanderi nesër?"
    - "2026-01-14 18:09 Sindi: un jam pushim neser"
    - "2026-01-14 18:15 Xhesi: Unë kam kliente nga 9 deri 7, s'kam si 😩"
    - "2026-01-14 18:16 Sindi: ka dhe nje pako te pastra lart te dollapi"
    - "2026-01-14 18:20 Me: aa se dija"
  expected: []

- id: test-sq-021
  language: sq
  category: args_party
  difficulty: easy
  scenario: awaited_party_vs_news
  tz: Europe/Skopje
  messages:
    - "2026-06-02 08:20 Xhevat Komshia: a e ndieve, komuna ne Gostivar do ta ndertoje nje treg te ri"
    - "2026-06-02 08:31 Me: e lexova. mire per ata"
    - "2026-06-02 08:32 Xhevat Komshia: edhe nje kusheri i jem po e hap furren atje"
    - "2026-06-02 08:35 Me: me hajr i qofte"
  expected: []

- id: test-sq-022
  language: sq
  category: args_party
  difficulty: hard
  scenario: third_party_vs_sender
  tz: Europe/Skopje
  messages:
    - "2026-11-17 14:00 Me: Merita kurorat e pacientit Iljazi?"
    - "2026-11-17 14:12 Merita Laboratori: na ka met puna te furnitori, ma dha fjalen qe e bjen zirkonin te enjten. pa to sbojme dot asgje"
    - "2026-11-17 14:13 Merita Laboratori: fotot e modelit ti qoj une sot, sa me i pa formen"
    - "2026-11-17 14:20 Me: ani pra e presim furnitorin"
  expected:
    - {party: third_party, action: "bjen zirkonin", source: 1, due: 2026-11-19, status: waiting, context: "furnitori zirkonin"}
    - {party: "Merita Laboratori", action: "fotot e modelit ti qoj", source: 2, due: 2026-11-17, status: waiting}

- id: test-sq-023
  language: sq
  category: args_party
  difficulty: easy
  scenario: group_volunteer_vs_asked
  tz: Europe/Tirane
  messages:
    - "2026-02-17 09:02 Me: Eni, a mund t'i printosh listëpagesat sot?"
    - "2026-02-17 09:04 Eni Praktikantja: Po, i printoj unë"
    - "2026-02-17 09:10 Bujar Llogaria: Letra është te sirtari i poshtëm"
  expected:
    - {party: "Eni Praktikantja", action: "printosh listëpagesat", source: 0, due: 2026-02-17, status: waiting}

- id: test-sq-024
  language: sq
  category: args_party
  difficulty: medium
  scenario: me_vs_other_side
  tz: Europe/Skopje
  messages:
    - "2026-07-07 16:40 Rinor Gashi: ok u morem vesh per 1400"
    - "2026-07-07 16:42 Rinor Gashi: kaparin ta qes ne llogari neser"
    - "2026-07-07 16:45 Me: mire. une ta vizatoj skicen e kuzhines deri te premten"
    - "2026-07-07 16:46 Rinor Gashi: 🤝"
  expected:
    - {party: "Rinor Gashi", action: "kaparin ta qes ne llogari", source: 1, due: 2026-07-08, status: waiting}
    - {party: me, action: "vizatoj skicen e kuzhines", source: 2, due: 2026-07-10, status: waiting}

- id: test-sq-025
  language: sq
  category: args_party
  difficulty: hard
  scenario: awaited_party_vs_news
  tz: Europe/Tirane
  messages:
    - "2026-08-19 21:02 Motra: Ta thashë për Lindën e zyrës? I ka premtuar i shoqi se do t'i blejë makinë deri të hënën"
    - "2026-08-19 21:05 Me: ai që i premtoi Maldivet? 😂"
    - "2026-08-19 21:05 Motra: ai vetë"
    - "2026-08-19 21:06 Motra: kurse vjehrra i ka thënë do ta lyej unë shtëpinë"
    - "2026-08-19 21:09 Me: ç'na duhen ne hallet e botës moj"
    - "2026-08-19 21:10 Motra: po ja, sa për muhabet"
  expected: []

- id: test-sq-026
  language: sq
  category: args_party
  difficulty: medium
  scenario: awaited_party_vs_news
  tz: Europe/Skopje
  messages:
    - "2026-03-24 11:11 Besa Sulejmani: pershendetje, a ka najsen prej kadastres se na ka zan meraku"
    - "2026-03-24 11:35 Me: isha sot ne sportel. thane qe fleten e pronesise e leshojne deri te premten"
    - "2026-03-24 11:35 Me: ne skemi qka bojme tjeter pos me prit"
    - "2026-03-24 11:40 Besa Sulejmani: ishalla se vonojne"
  expected:
    - {party: third_party, action: "fleten e pronesise e leshojne", source: 1, due: 2026-03-27, status: waiting, context: "kadastres fleten e pronesise"}

- id: test-sq-027
  language: sq
  category: args_party
  difficulty: hard
  scenario: group_volunteer_vs_asked
  tz: Europe/Skopje
  messages:
    - "2026-12-08 13:01 Dr Naim: Ilir, duhet me e qu autoklavin ne servis deri te enjten, a e qon"
    - "2026-12-08 13:09 Ilir Tekniku: doktor une jam me gips, as timonin se mbaj"
    - "2026-12-08 13:10 Vjosa: une as patent skam 🙈"
    - "2026-12-08 13:14 Me: lereni, e kom une kete pune"
    - "2026-12-08 13:15 Dr Naim: rrofsh"
    - "2026-12-08 13:16 Ilir Tekniku: kujdes se o i rande"
  expected:
    - {party: me, action: "qu autoklavin ne servis", source: 0, due: 2026-12-10, status: waiting}

- id: test-sq-028
  language: sq
  category: args_party
  difficulty: easy
  scenario: me_vs_other_side
  tz: Europe/Tirane
  messages:
    - "2026-10-27 15:20 Me: Altin, skelat zakonisht i sjell ti apo i gjen klienti?"
    - "2026-10-27 15:34 Altin Fasada: Varet nga objekti. Te vilat i kam të miat, te pallatet i ka ndërtuesi"
    - "2026-10-27 15:36 Me: E qartë, thjesht isha kurioz"
  expected: []

- id: test-sq-029
  language: sq
  category: args_deadline
  difficulty: easy
  scenario: clock_time_vs_day
  tz: Europe/Tirane
  messages:
    - "2026-01-27 16:05 Z. Petrit Lleshi: Doja t'i diskutonim pak analizat, kur keni mundësi"
    - "2026-01-27 16:20 Me: Do t'ju telefonoj nesër në orën 11:30"
    - "2026-01-27 16:21 Z. Petrit Lleshi: Dakord, faleminderit"
  expected:
    - {party: me, action: "t'ju telefonoj", source: 1, due: "2026-01-28 11:30", status: waiting, context: "diskutonim analizat"}

- id: test-sq-030
  language: sq
  category: args_deadline
  difficulty: easy
  scenario: clock_time_vs_day
  tz: Europe/Skopje
  messages:
    - "2026-04-07 10:10 Me: Sami si jemi me vizitkartat"
    - "2026-04-07 10:44 Sami Shtypshkronja: vizitkartat ti bi pasneser"
    - "2026-04-07 10:45 Me: ok super"
  expected:
    - {party: "Sami Shtypshkronja", action: "vizitkartat ti bi", source: 1, due: 2026-04-09, status: waiting}

- id: test-sq-031
  language: sq
  category: args_deadline
  difficulty: medium
  scenario: clock_time_vs_day
  tz: Europe/Skopje
  messages:
    - "2026-05-19 19:30 Fatmire Iseni: mjeshter bojleri hiq spo nxen, me femije te vegjel jom"
    - "2026-05-19 19:41 Me: vij e ndrroj nxemsin te enjten ne 4 e gjys masdite"
    - "2026-05-19 19:41 Me: ma heret smuj"
    - "2026-05-19 19:45 Fatmire Iseni: ani qka me bo, flm"
  expected:
    - {party: me, action: "ndrroj nxemsin", source: 1, due: "2026-05-21 16:30", status: waiting, context: "bojleri nxemsin"}

- id: test-sq-032
  language: sq
  category: args_deadline
  difficulty: medium
  scenario: deadline_vs_other_date
  tz: Europe/Tirane
  messages:
    - "2026-03-09 09:50 Ledia Butiku: Afati i bilancit është 31 mars apo jo? Se më 20 iki në Stamboll për mall"
    - "2026-03-09 10:02 Me: Po, 31"
    - "2026-03-09 10:03 Me: Bilancin ta nis për firmë më 17 mars, që ta kesh pa ikur"
    - "2026-03-09 10:04 Ledia Butiku: Je yll ⭐"
  expected:
    - {party: me, action: "Bilancin ta nis për firmë", source: 2, due: 2026-03-17, status: waiting}

- id: test-sq-033
  language: sq
  category: args_deadline
  difficulty: easy
  scenario: deadline_vs_other_date
  tz: Europe/Skopje
  messages:
    - "2026-08-25 12:30 Argjend Klienti: a punoni me 8 shtator"
    - "2026-08-25 12:41 Me: jo, eshte feste. te shtunave jemi hapur deri ne ora 14"
    - "2026-08-25 12:42 Argjend Klienti: aha ok. po me 9?"
    - "2026-08-25 12:44 Me: me 9 orar normal"
  expected: []

- id: test-sq-034
  language: sq
  category: args_deadline
  difficulty: easy
  scenario: range_vs_open_ended
  tz: Europe/Tirane
  messages:
    - "2026-09-17 14:15 Me: Jonida, po planimetria e katit të dytë?"
    - "2026-09-17 14:50 Arkitekte Jonida: Planimetrinë do ta mbaroj javën tjetër"
    - "2026-09-17 14:52 Me: Në rregull"
  expected:
    - {party: "Arkitekte Jonida", action: "Planimetrinë do ta mbaroj", source: 1, due: 2026-09-25, status: waiting, context: "planimetria e katit të dytë"}

- id: test-sq-035
  language: sq
  category: args_deadline
  difficulty: medium
  scenario: range_vs_open_ended
  tz: Europe/Skopje
  messages:
    - "2026-02-04 17:00 Me: rafti qe ma montove te shtunen o pak shtrember"
    - "2026-02-04 17:01 Me: <Media omitted>"
    - "2026-02-04 17:30 Muhamet Zdrukthtari: po e shoh, faji jem. ta drejtoj raftin pa pare, sigurt"
    - "2026-02-04 17:30 Muhamet Zdrukthtari: diten sta them dot hala"
    - "2026-02-04 17:34 Me: ska ngut"
  expected:
    - {party: "Muhamet Zdrukthtari", action: "drejtoj raftin", source: 2, due: null, status: waiting}

- id: test-sq-036
  language: sq
  category: args_deadline
  difficulty: medium
  scenario: counteroffer_vs_first_date
  tz: Europe/Skopje
  messages:
    - "2026-06-15 10:00 Me: Edona a ma bon cenovnikun e ri deri neser"
    - "2026-06-15 10:20 Edona Dizajn: neser ska shanse 😅 te enjten po"
    - "2026-06-15 10:22 Me: ani te enjten"
    - "2026-06-15 10:22 Edona Dizajn: 👌"
  expected:
    - {party: "Edona Dizajn", action: "bon cenovnikun e ri", source: 0, due: 2026-06-18, status: waiting}

- id: test-sq-037
  language: sq
  category: args_deadline
  difficulty: medium
  scenario: counteroffer_vs_first_date
  tz: Europe/Tirane
  messages:
    - "2026-07-14 11:05 Roland Bar Kafe: A ma monton kondicionerin të mërkurën?"
    - "2026-07-14 11:20 Me: Jam plot Roland"
    - "2026-07-14 11:21 Roland Bar Kafe: Po të shtunën? Ose të hënën tjetër"
    - "2026-07-14 11:30 Me: As atëherë, nuk marr dot punë të re fare këtë verë. Më fal"
    - "2026-07-14 11:31 Roland Bar Kafe: E kuptoj, s'ka gjë"
  expected: []

- id: test-sq-038
  language: sq
  category: args_deadline
  difficulty: hard
  scenario: deadline_vs_other_date
  tz: Europe/Skopje
  messages:
    - "2026-10-06 18:12 Me: Ramadan qiraja e shtatorit ka kalu prej date 1"
    - "2026-10-06 18:40 Ramadan Qiraxhia: e di, mu vonu rroga. me 12 ma qesin"
    - "2026-10-06 18:41 Ramadan Qiraxhia: te nesermen e rroges ta paguj qirane krejt"
    - "2026-10-06 18:41 Ramadan Qiraxhia: se me 20 e kam edhe kestin e kerrit"
    - "2026-10-06 18:50 Me: ne rregull"
  expected:
    - {party: "Ramadan Qiraxhia", action: "paguj qirane", source: 2, due: 2026-10-13, status: waiting, context: "qiraja e shtatorit"}

- id: test-sq-039
  language: sq
  category: args_deadline
  difficulty: easy
  scenario: range_vs_open_ended
  tz: Europe/Tirane
  messages:
    - "2026-04-15 09:25 Me: Zoti Vasil, ka mbetur pa paguar fatura 114"
    - "2026-04-15 09:58 Vasil Ulliri: Keni të drejtë. Do ta shlyej faturën deri në fund të muajit."
    - "2026-04-15 10:00 Me: Faleminderit"
  expected:
    - {party: "Vasil Ulliri", action: "shlyej faturën", source: 1, due: 2026-04-30, status: waiting, context: "fatura 114"}

- id: test-sq-040
  language: sq
  category: args_deadline
  difficulty: hard
  scenario: clock_time_vs_day
  tz: Europe/Skopje
  messages:
    - "2026-11-23 20:15 Me: Gzim a mi shkarkon paletat te magazina te merkuren ne 7 te mengjesit"
    - "2026-11-23 20:31 Gzim Transporti: ne 7 jom hala ne kufi. 10 pa qerek?"
    - "2026-11-23 20:33 Me: bon, puntoret deri ne 3 i kam"
    - "2026-11-23 20:33 Gzim Transporti: kry"
  expected:
    - {party: "Gzim Transporti", action: "shkarkon paletat te magazina", source: 0, due: "2026-11-25 09:45", status: waiting}

- id: test-sq-041
  language: sq
  category: args_deadline
  difficulty: hard
  scenario: range_vs_open_ended
  tz: Europe/Skopje
  messages:
    - "2026-01-08 13:00 Lumnije Murati: sa zgjat zakonisht aprovimi, nese vendosim me apliku naj dite"
    - "2026-01-08 13:12 Me: zakonisht banka pergjigjet per 10 deri 15 dite pune"
    - "2026-01-08 13:13 Me: kush aplikon ne janar, kah fundi i shkurtit i merr paret"
    - "2026-01-08 13:20 Lumnije Murati: aha. ne hala as banese skemi gjet, veq po pyes"
    - "2026-01-08 13:21 Me: mire boni qe pyetni"
  expected: []

- id: test-sq-042
  language: sq
  category: args_deadline
  difficulty: medium
  scenario: counteroffer_vs_first_date
  tz: Europe/Tirane
  messages:
    - "2026-12-14 11:02 Suela Përkthime: Përkthimin e aktit të themelimit jua dorëzoj të premten"
    - "2026-12-14 11:10 Me: Të premten kam noterin, është vonë. Bëhet dot të mërkurën deri në 14:00?"
    - "2026-12-14 11:18 Suela Përkthime: Bëhet, të mërkurën në 14:00"
    - "2026-12-14 11:19 Me: Ju jam mirënjohëse"
  expected:
    - {party: "Suela Përkthime", action: "Përkthimin e aktit të themelimit jua dorëzoj", source: 0, due: "2026-12-16 14:00", status: waiting}

- id: test-sq-043
  language: sq
  category: args_required_action
  difficulty: easy
  scenario: two_actions_vs_one
  tz: Europe/Tirane
  messages:
    - "2026-02-02 12:00 Brunilda Çela: Vendosëm, do vazhdojmë me ofertën me normë fikse"
    - "2026-02-02 12:14 Me: Shumë mirë! Nesër do të plotësoj aplikimin dhe të mërkurën do të telefonoj noterin."
    - "2026-02-02 12:15 Brunilda Çela: Super"
  expected:
    - {party: me, action: "plotësoj aplikimin", source: 1, due: 2026-02-03, status: waiting}
    - {party: me, action: "telefonoj noterin", source: 1, due: 2026-02-04, status: waiting}

- id: test-sq-044
  language: sq
  category: args_required_action
  difficulty: easy
  scenario: two_actions_vs_one
  tz: Europe/Skopje
  messages:
    - "2026-05-04 10:30 Me: Jeton, ma dergo leternjoftimin, kontraten e punes dhe tri rrogat e fundit deri te merkuren"
    - "2026-05-04 10:52 Jeton Aliu: Patjeter"
  expected:
    - {party: "Jeton Aliu", action: "dergo leternjoftimin, kontraten e punes dhe tri rrogat e fundit", source: 0, due: 2026-05-06, status: waiting}

- id: test-sq-045
  language: sq
  category: args_required_action
  difficulty: medium
  scenario: two_actions_vs_one
  tz: Europe/Skopje
  messages:
    - "2026-09-22 08:15 Me: qka i gjete kombit"
    - "2026-09-22 08:50 Bashkim Mekaniku: diskat jane harxhu, edhe pompa e ujit po pikon"
    - "2026-09-22 08:51 Bashkim Mekaniku: pompen e porosis sot e diskat ti ndrroj neser"
    - "2026-09-22 08:55 Me: hajt se pa to jom pa kame"
  expected:
    - {party: "Bashkim Mekaniku", action: "pompen e porosis", source: 2, due: 2026-09-22, status: waiting, context: "pompa e ujit"}
    - {party: "Bashkim Mekaniku", action: "diskat ti ndrroj", source: 2, due: 2026-09-23, status: waiting}

- id: test-sq-046
  language: sq
  category: args_required_action
  difficulty: easy
  scenario: status_question_vs_request
  tz: Europe/Tirane
  messages:
    - "2026-06-23 09:30 Me: Si është puna me deklaratën e sigurimeve?"
    - "2026-06-23 09:47 Dorian Kontabël: Do ta dorëzoj deklaratën sot"
    - "2026-06-23 09:48 Me: Ok rrofsh"
  expected:
    - {party: "Dorian Kontabël", action: "dorëzoj deklaratën", source: 1, due: 2026-06-23, status: waiting, context: "deklaratën e sigurimeve"}

- id: test-sq-047
  language: sq
  category: args_required_action
  difficulty: medium
  scenario: status_question_vs_request
  tz: Europe/Skopje
  messages:
    - "2026-03-17 15:02 Nora Hoti: doktoresh a ma shkruni udhezimin per rezonance, ma kerkuan ne spital"
    - "2026-03-17 15:03 Nora Hoti: gjuni i majte"
    - "2026-03-17 15:03 Nora Hoti: falni qe po ju bezdisi"
    - "2026-03-17 15:40 Me: aspak. po, neser"
  expected:
    - {party: me, action: "shkruni udhezimin per rezonance", source: 0, due: 2026-03-18, status: waiting, context: "udhezimin per rezonance gjuni i majte"}

- id: test-sq-048
  language: sq
  category: args_required_action
  difficulty: easy
  scenario: status_question_vs_request
  tz: Europe/Skopje
  messages:
    - "2026-10-20 11:15 Agim Zeqiri: a ka dale rezultati i tenderit"
    - "2026-10-20 11:30 Me: po, e fitoi nje firme prej Strugës"
    - "2026-10-20 11:31 Agim Zeqiri: e ne?"
    - "2026-10-20 11:33 Me: te tretet. ska gje"
  expected: []

- id: test-sq-049
  language: sq
  category: args_required_action
  difficulty: easy
  scenario: specific_vs_vague
  tz: Europe/Tirane
  messages:
    - "2026-01-05 09:10 Ortaku Ardi: Gëzuar vitin! Sivjet duhet të jemi më të organizuar"
    - "2026-01-05 09:15 Me: Gëzuar! Po, do japim maksimumin 💪"
    - "2026-01-05 09:16 Ortaku Ardi: Do ecim përpara, s'ka"
  expected: []

- id: test-sq-050
  language: sq
  category: args_required_action
  difficulty: medium
  scenario: specific_vs_vague
  tz: Europe/Tirane
  messages:
    - "2026-07-28 17:10 Me: Po na mbeten shumë orare bosh paraditeve, diçka duhet bërë"
    - "2026-07-28 17:18 Elsa Recepsioni: po, duhet te levizim pak me marketingun"
    - "2026-07-28 17:20 Elsa Recepsioni: une do postoj oferten e manikyrit ne instagram neser"
    - "2026-07-28 17:21 Elsa Recepsioni: pastaj shohim e bejme"
    - "2026-07-28 17:25 Me: Bravo"
  expected:
    - {party: "Elsa Recepsioni", action: "postoj oferten e manikyrit ne instagram", source: 2, due: 2026-07-29, status: waiting}

- id: test-sq-051
  language: sq
  category: args_required_action
  difficulty: hard
  scenario: specific_vs_vague
  tz: Europe/Skopje
  messages:
    - "2026-11-03 19:00 Me: baca Hysen lokali po na del i vogel, e edhe parkingu problem"
    - "2026-11-03 19:25 Hysen Pronari: eh more djale, krejt kane me u rregullu me kohe"
    - "2026-11-03 19:26 Hysen Pronari: ti mos u merzit, kqyrim, bojme diqka, zoti o i madh"
    - "2026-11-03 19:30 Me: konkretisht?"
    - "2026-11-03 19:41 Hysen Pronari: konkretisht shnet e tjerat vijne vet 😄"
  expected: []

- id: test-sq-052
  language: sq
  category: args_required_action
  difficulty: hard
  scenario: two_actions_vs_one
  tz: Europe/Skopje
  messages:
    - "2026-04-27 14:00 Me: Donika tri sene: me e paraqit ankesen deri te enjten, me i shkru permbaruesit, edhe me ardh me mu ne inspektorat"
    - "2026-04-27 14:26 Av. Donika: e para po"
    - "2026-04-27 14:26 Av. Donika: e dyta po, qysh sot"
    - "2026-04-27 14:27 Av. Donika: e treta jo, aty ski nevoje per avokate"
    - "2026-04-27 14:30 Me: ani mjafton"
  expected:
    - {party: "Av. Donika", action: "paraqit ankesen", source: 0, due: 2026-04-30, status: waiting}
    - {party: "Av. Donika", action: "shkru permbaruesit", source: 0, due: 2026-04-27, status: waiting}

- id: test-sq-053
  language: sq
  category: args_required_action
  difficulty: medium
  scenario: two_actions_vs_one
  tz: Europe/Tirane
  messages:
    - "2026-08-04 10:05 Me: Na kanë mbaruar gati të gjitha"
    - "2026-08-04 10:22 Furnitor Kozmetika: Të enjten ju sjell oksidantin, dorezat, letrat e aluminit edhe dy maska"
    - "2026-08-04 10:23 Furnitor Kozmetika: çmimet njësoj si herën e kaluar"
    - "2026-08-04 10:30 Me: shumë mirë"
  expected:
    - {party: "Furnitor Kozmetika", action: "sjell oksidantin, dorezat, letrat e aluminit edhe dy maska", source: 1, due: 2026-08-06, status: waiting}

- id: test-sq-054
  language: sq
  category: args_required_action
  difficulty: easy
  scenario: specific_vs_vague
  tz: Europe/Skopje
  messages:
    - "2026-12-21 16:20 Gruaja: a i merr ilaqet e nanes ne barnatore sot"
    - "2026-12-21 16:24 Me: po i marr"
    - "2026-12-21 16:24 Gruaja: ❤️"
  expected:
    - {party: me, action: "merr ilaqet e nanes ne barnatore", source: 0, due: 2026-12-21, status: waiting}

- id: test-sq-055
  language: sq
  category: args_required_action
  difficulty: hard
  scenario: status_question_vs_request
  tz: Europe/Skopje
  messages:
    - "2026-06-30 12:02 Me: Ylber atesti i instalimit ku ka met?"
    - "2026-06-30 12:03 Me: edhe a ishin ato kabllot 2.5 a 1.5"
    - "2026-06-30 12:40 Ylber Elektricist: 2.5 krejt"
    - "2026-06-30 12:41 Ylber Elektricist: auu atesti. ne kerr e paskam tash dy jave"
    - "2026-06-30 12:41 Ylber Elektricist: ta la te portiri neser"
    - "2026-06-30 12:50 Me: 🙄 ok"
  expected:
    - {party: "Ylber Elektricist", action: "ta la te portiri", source: 4, due: 2026-07-01, status: waiting, context: "atesti i instalimit"}

- id: test-sq-056
  language: sq
  category: args_required_action
  difficulty: medium
  scenario: specific_vs_vague
  tz: Europe/Tirane
  messages:
    - "2026-09-29 18:30 Kliente Megi: si ta mbaj ngjyren qe te mos me iki shpejt"
    - "2026-09-29 18:41 Me: Laji me ujë të vakët, përdor shampo pa sulfate dhe vër maskë një herë në javë"
    - "2026-09-29 18:42 Me: sa më pak piastër!"
    - "2026-09-29 18:45 Kliente Megi: kjo e fundit e veshtire 😂 flm per keshillat"
  expected: []

- id: test-sq-057
  language: sq
  category: lifecycle_update_vs_new
  difficulty: easy
  scenario: new_date_vs_second_item
  tz: Europe/Tirane
  messages:
    - "2026-01-12 10:00 Me: Do t'ju dërgoj preventivin e banjës të mërkurën"
    - "2026-01-12 10:06 Fatos Marku: Mirë, faleminderit"
    - "2026-01-14 15:30 Me: Më falni, nuk arrita. Preventivin jua dërgoj të premten"
    - "2026-01-14 15:44 Fatos Marku: S'ka problem"
  expected:
    - {party: me, action: "dërgoj preventivin e banjës", source: 0, due: 2026-01-16, status: waiting}

- id: test-sq-058
  language: sq
  category: lifecycle_update_vs_new
  difficulty: easy
  scenario: new_date_vs_second_item
  tz: Europe/Skopje
  messages:
    - "2026-03-02 09:20 Arlinda Shabani: Ekstraktin e bankes e dergoj neser"
    - "2026-03-02 09:25 Me: Ne rregull"
    - "2026-03-02 13:10 Arlinda Shabani: Edhe certifikaten e marteses do ta nxjerr te enjten"
    - "2026-03-02 13:12 Me: Shume mire, na duhet edhe ajo"
  expected:
    - {party: "Arlinda Shabani", action: "Ekstraktin e bankes e dergoj", source: 0, due: 2026-03-03, status: waiting}
    - {party: "Arlinda Shabani", action: "certifikaten e marteses do ta nxjerr", source: 2, due: 2026-03-05, status: waiting}

- id: test-sq-059
  language: sq
  category: lifecycle_update_vs_new
  difficulty: medium
  scenario: new_date_vs_second_item
  tz: Europe/Skopje
  messages:
    - "2026-05-11 08:30 Faton Xhamat: xhamin e vitrines ta montoj te marten"
    - "2026-05-11 08:32 Me: ok"
    - "2026-05-12 11:15 Faton Xhamat: shef mu thy tu e ngarku 🤦 e lame per te enjte"
    - "2026-05-12 11:20 Me: aman bre Faton"
    - "2026-05-14 09:05 Faton Xhamat: mos mu idhno"
    - "2026-05-14 09:05 Faton Xhamat: te shtunen. hala so kalit"
    - "2026-05-14 09:30 Me: te shtunen e fundit ama"
  expected:
    - {party: "Faton Xhamat", action: "xhamin e vitrines ta montoj", source: 0, due: 2026-05-16, status: waiting}

- id: test-sq-060
  language: sq
  category: lifecycle_update_vs_new
  difficulty: easy
  scenario: cancelled_vs_postponed
  tz: Europe/Tirane
  messages:
    - "2026-04-01 11:00 Iris Gjoni: A mund të më porosisni një palë lente me numër -2.25?"
    - "2026-04-01 11:08 Me: Po, i porosis nesër"
    - "2026-04-01 17:45 Iris Gjoni: Mos i porosisni më ju lutem, gjeta një kuti të plotë në shtëpi"
    - "2026-04-01 17:50 Me: Në rregull, e anulova"
  expected:
    - {party: me, action: "porosisni një palë lente", source: 0, due: 2026-04-02, status: cancelled}

- id: test-sq-061
  language: sq
  category: lifecycle_update_vs_new
  difficulty: medium
  scenario: cancelled_vs_postponed
  tz: Europe/Skopje
  messages:
    - "2026-06-01 18:00 Me: teze Sevdije, te merkuren vij me e lyejt korridorin"
    - "2026-06-01 18:20 Sevdije Rama: mire djali jem"
    - "2026-06-02 20:10 Sevdije Rama: mos hajde neser se na erdhen mysafire prej gjermanie"
    - "2026-06-02 20:11 Sevdije Rama: jo qe spo du, veq le te shkojne"
    - "2026-06-02 20:25 Me: ska problem, te hanen me 8 atehere"
    - "2026-06-02 20:31 Sevdije Rama: po te hanen"
  expected:
    - {party: me, action: "lyejt korridorin", source: 0, due: 2026-06-08, status: waiting}

- id: test-sq-062
  language: sq
  category: lifecycle_update_vs_new
  difficulty: medium
  scenario: cancelled_vs_postponed
  tz: Europe/Skopje
  messages:
    - "2026-09-14 13:00 Me: Kerkesen per rifinancim ta pergatis deri te premten"
    - "2026-09-14 13:05 Mentor Bytyqi: flm"
    - "2026-09-16 10:40 Mentor Bytyqi: a din qka, banka jeme ma uli kamaten vet"
    - "2026-09-16 10:40 Mentor Bytyqi: keshtu qe leje krejt ate pune, mos u lodh"
    - "2026-09-16 10:52 Me: edhe ma mire per ty. e mbyllim pra"
  expected:
    - {party: me, action: "Kerkesen per rifinancim ta pergatis", source: 0, due: 2026-09-18, status: cancelled}

- id: test-sq-063
  language: sq
  category: lifecycle_update_vs_new
  difficulty: easy
  scenario: reminder_vs_new_request
  tz: Europe/Tirane
  messages:
    - "2026-10-12 09:00 Me: Sokol, më dërgon listën e re të çmimeve deri të enjten?"
    - "2026-10-12 09:12 Sokol Grosisti: Po, patjetër"
    - "2026-10-14 16:00 Me: Mos harro listën e çmimeve"
    - "2026-10-14 16:08 Sokol Grosisti: Nuk e kam harruar, nesër e ke"
  expected:
    - {party: "Sokol Grosisti", action: "dërgon listën e re të çmimeve", source: 0, due: 2026-10-15, status: waiting}

- id: test-sq-064
  language: sq
  category: lifecycle_update_vs_new
  difficulty: medium
  scenario: reminder_vs_new_request
  tz: Europe/Skopje
  messages:
    - "2026-02-16 10:10 Hana Restorant: a ma llogarit tvsh-ne e janarit deri te enjten"
    - "2026-02-16 10:30 Me: po"
    - "2026-02-17 12:01 Hana Restorant: veq ta kujtoj tvshne 🙏"
    - "2026-02-17 12:02 Hana Restorant: edhe a e paraqet kamarierin e ri sot, neser fillon"
    - "2026-02-17 12:20 Me: tvsh sikur e lame. kamarierin po, sot"
  expected:
    - {party: me, action: "llogarit tvsh-ne e janarit", source: 0, due: 2026-02-19, status: waiting}
    - {party: me, action: "paraqet kamarierin e ri", source: 3, due: 2026-02-17, status: waiting}

- id: test-sq-065
  language: sq
  category: lifecycle_update_vs_new
  difficulty: medium
  scenario: reminder_vs_new_request
  tz: Europe/Skopje
  messages:
    - "2026-07-01 10:00 Me: Veton, a i paguan 300 eurot e mbetura kete jave?"
    - "2026-07-06 09:30 Me: Veton?"
    - "2026-07-09 14:12 Me: po ta kujtoj edhe nihere faturen"
    - "2026-07-09 18:40 Veton Borxhi: kush je? ky numer so i Vetonit ma"
  expected: []

- id: test-sq-066
  language: sq
  category: lifecycle_update_vs_new
  difficulty: hard
  scenario: new_date_vs_second_item
  tz: Europe/Tirane
  messages:
    - "2026-11-09 08:45 Ermal Hidraulik: Kaldajën te Laprakë e lidh të mërkurën"
    - "2026-11-09 08:50 Me: ok"
    - "2026-11-10 17:00 Me: po ajo e Saukut?"
    - "2026-11-10 17:22 Ermal Hidraulik: kaldajën e Saukut e lidh të premten"
    - "2026-11-10 17:23 Me: domethënë e shtyve?"
    - "2026-11-10 17:25 Ermal Hidraulik: jo o burrë, tjetër shtëpi tjetër punë. Lapraka s'lëviz"
  expected:
    - {party: "Ermal Hidraulik", action: "Kaldajën te Laprakë e lidh", source: 0, due: 2026-11-11, status: waiting}
    - {party: "Ermal Hidraulik", action: "kaldajën e Saukut e lidh", source: 3, due: 2026-11-13, status: waiting}

- id: test-sq-067
  language: sq
  category: lifecycle_update_vs_new
  difficulty: easy
  scenario: new_date_vs_second_item
  tz: Europe/Skopje
  messages:
    - "2026-08-17 11:20 Ardita Kreditet: Vendimin e komisionit jua dërgoj të premten"
    - "2026-08-17 11:25 Me: Faleminderit Ardita"
    - "2026-08-18 14:00 Ardita Kreditet: Lajm i mirë, komisioni u mblodh më herët. Vendimin jua dërgoj që nesër"
    - "2026-08-18 14:03 Me: Shkëlqyeshëm"
  expected:
    - {party: "Ardita Kreditet", action: "Vendimin e komisionit jua dërgoj", source: 0, due: 2026-08-19, status: waiting}

- id: test-sq-068
  language: sq
  category: lifecycle_update_vs_new
  difficulty: hard
  scenario: cancelled_vs_postponed
  tz: Europe/Skopje
  messages:
    - "2026-12-01 10:00 Liridon Reklama: tabelen e ndriqume ta montoj te premten"
    - "2026-12-01 10:01 Liridon Reklama: fletushkat ti shtypi deri te enjten"
    - "2026-12-01 10:15 Me: 👍"
    - "2026-12-02 16:30 Me: Doni, hapja u shty. letrat hiq mos i bo se e kane daten gabim, e heqim dore prej tyne"
    - "2026-12-02 16:31 Me: e tjetren bone me 15"
    - "2026-12-02 16:50 Liridon Reklama: ok, fat qe si kisha qit ne makine. me 15 pra"
  expected:
    - {party: "Liridon Reklama", action: "tabelen e ndriqume ta montoj", source: 0, due: 2026-12-15, status: waiting}
    - {party: "Liridon Reklama", action: "fletushkat ti shtypi", source: 1, due: 2026-12-03, status: cancelled}

- id: test-sq-069
  language: sq
  category: lifecycle_update_vs_new
  difficulty: easy
  scenario: cancelled_vs_postponed
  tz: Europe/Tirane
  messages:
    - "2026-03-25 12:10 Kolegia Rudina: E more vesh? Panairi i bukurisë u shty nga prilli për në qershor"
    - "2026-03-25 12:18 Me: Po e pashë. Edhe koncerti në shesh u anulua nga shiu"
    - "2026-03-25 12:19 Kolegia Rudina: Vit i çuditshëm"
    - "2026-03-25 12:22 Me: Unë s'kisha ndërmend të shkoja gjithsesi"
  expected: []

- id: test-sq-070
  language: sq
  category: lifecycle_update_vs_new
  difficulty: hard
  scenario: reminder_vs_new_request
  tz: Europe/Skopje
  messages:
    - "2026-01-19 09:00 Naser Kamberi: projektin e ujesjellesit ta vulosi te marten"
    - "2026-01-19 09:10 Me: ok"
    - "2026-01-21 10:00 Me: e marta kaloi"
    - "2026-01-21 10:01 Me: investitori po me thirr qdo ore"
    - "2026-01-21 13:30 Naser Kamberi: e di e di"
    - "2026-01-21 13:30 Naser Kamberi: inxhinieri o kan smut"
    - "2026-01-21 13:35 Me: vulose deri te premten te lutem"
    - "2026-01-21 13:36 Me: Naser"
    - "2026-01-21 13:50 Naser Kamberi: po bre po, te premten, fjala e burrit"
  expected:
    - {party: "Naser Kamberi", action: "projektin e ujesjellesit ta vulosi", source: 0, due: 2026-01-23, status: waiting}

- id: test-sq-071
  language: sq
  category: lifecycle_completion
  difficulty: easy
  scenario: progress_vs_done
  tz: Europe/Tirane
  messages:
    - "2026-02-23 09:30 Me: Do t'ju dërgoj planin ushqimor nesër"
    - "2026-02-23 09:35 Alketa Shehu: Faleminderit!"
    - "2026-02-24 11:10 Me: <Media omitted>"
    - "2026-02-24 11:10 Me: Ja plani ushqimor, siç ju premtova"
    - "2026-02-24 11:30 Alketa Shehu: E mora 🙏"
  expected:
    - {party: me, action: "dërgoj planin ushqimor", source: 0, due: 2026-02-24, status: done}

- id: test-sq-072
  language: sq
  category: lifecycle_completion
  difficulty: easy
  scenario: progress_vs_done
  tz: Europe/Skopje
  messages:
    - "2026-04-20 10:00 Burim Servisi: laptopin ta rregulloj deri te enjten"
    - "2026-04-20 10:02 Me: ok flm"
    - "2026-04-22 13:15 Me: si po shkon"
    - "2026-04-22 13:40 Burim Servisi: jam tu punu ne te, e kam hap, gjysa u kry"
  expected:
    - {party: "Burim Servisi", action: "laptopin ta rregulloj", source: 0, due: 2026-04-23, status: waiting}

- id: test-sq-073
  language: sq
  category: lifecycle_completion
  difficulty: medium
  scenario: progress_vs_done
  tz: Europe/Skopje
  messages:
    - "2026-06-08 08:50 Me: Zana a e vazhdon polisen e sigurimit te lokalit sot"
    - "2026-06-08 08:52 Zana Asistente: po"
    - "2026-06-08 11:30 Zana Asistente: jam ne rend, 6 veta para meje"
    - "2026-06-08 12:25 Zana Asistente: u kry ✅ vlen deri qershorin tjeter"
    - "2026-06-08 12:40 Me: t'lumte"
  expected:
    - {party: "Zana Asistente", action: "vazhdon polisen e sigurimit te lokalit", source: 0, due: 2026-06-08, status: done}

- id: test-sq-074
  language: sq
  category: lifecycle_completion
  difficulty: hard
  scenario: progress_vs_done
  tz: Europe/Tirane
  messages:
    - "2026-10-19 10:05 Av. Ilda Toska: Padinë e depozitoj në gjykatë të mërkurën"
    - "2026-10-19 10:20 Me: Dakord"
    - "2026-10-20 18:40 Av. Ilda Toska: Mbarova! 14 faqe, e printuar, e firmosur"
    - "2026-10-20 18:41 Av. Ilda Toska: edhe taksa u pagua"
    - "2026-10-20 18:45 Me: Pra u dorëzua?"
    - "2026-10-20 18:47 Av. Ilda Toska: Jo, sekretaria ishte mbyllur. Në çantë e kam"
  expected:
    - {party: "Av. Ilda Toska", action: "Padinë e depozitoj në gjykatë", source: 0, due: 2026-10-21, status: waiting}

- id: test-sq-075
  language: sq
  category: lifecycle_completion
  difficulty: medium
  scenario: partial_vs_full_delivery
  tz: Europe/Skopje
  messages:
    - "2026-03-11 14:00 Me: Egzon mi qo pasaporten edhe vertetimin e rroges deri te premten"
    - "2026-03-11 14:08 Egzon Krasniqi: ok"
    - "2026-03-12 19:20 Egzon Krasniqi: <Media omitted>"
    - "2026-03-12 19:20 Egzon Krasniqi: qe pasaporta. vertetimin hala sma kane dhane"
    - "2026-03-12 19:35 Me: flm, e pres edhe ate"
  expected:
    - {party: "Egzon Krasniqi", action: "qo pasaporten edhe vertetimin e rroges", source: 0, due: 2026-03-13, status: waiting}

- id: test-sq-076
  language: sq
  category: lifecycle_completion
  difficulty: medium
  scenario: partial_vs_full_delivery
  tz: Europe/Tirane
  messages:
    - "2026-05-18 09:15 Nertila Farmacia: Ju dërgoj inventarin dhe librin e blerjeve deri të mërkurën"
    - "2026-05-18 09:20 Me: Në rregull"
    - "2026-05-19 10:00 Nertila Farmacia: <Media omitted>"
    - "2026-05-19 10:00 Nertila Farmacia: inventari"
    - "2026-05-20 12:30 Nertila Farmacia: <Media omitted>"
    - "2026-05-20 12:31 Nertila Farmacia: dhe blerjet"
    - "2026-05-20 12:50 Me: Tani i kam të dyja, rrofsh"
  expected:
    - {party: "Nertila Farmacia", action: "dërgoj inventarin dhe librin e blerjeve", source: 0, due: 2026-05-20, status: done}

- id: test-sq-077
  language: sq
  category: lifecycle_completion
  difficulty: easy
  scenario: delivery_vs_unrelated_file
  tz: Europe/Skopje
  messages:
    - "2026-07-15 11:00 Me: a ma dergon skicen e parceles sot"
    - "2026-07-15 11:05 Shkelzen Gjeodeti: po, sa te kthehem ne zyre"
    - "2026-07-15 15:20 Shkelzen Gjeodeti: <Media omitted>"
    - "2026-07-15 15:20 Shkelzen Gjeodeti: qe skica"
    - "2026-07-15 15:25 Me: erdhi, flm"
  expected:
    - {party: "Shkelzen Gjeodeti", action: "dergon skicen e parceles", source: 0, due: 2026-07-15, status: done}

- id: test-sq-078
  language: sq
  category: lifecycle_completion
  difficulty: medium
  scenario: delivery_vs_unrelated_file
  tz: Europe/Skopje
  messages:
    - "2026-09-01 16:00 Albana Fotografe: fotot e sallonit ti editoj deri te premten"
    - "2026-09-01 16:10 Me: mezi po pres"
    - "2026-09-02 21:15 Albana Fotografe: <Media omitted>"
    - "2026-09-02 21:15 Albana Fotografe: kqyre qika jem ne klase te pare 🥹"
    - "2026-09-02 21:20 Me: mashallah sa u rrit!! flm qe ma qove"
  expected:
    - {party: "Albana Fotografe", action: "fotot e sallonit ti editoj", source: 0, due: 2026-09-04, status: waiting}

- id: test-sq-079
  language: sq
  category: lifecycle_completion
  difficulty: easy
  scenario: kept_promise_vs_unprompted
  tz: Europe/Tirane
  messages:
    - "2026-11-05 13:00 Klient Andi: Përshëndetje, sapo ju kalova pagesën e tetorit"
    - "2026-11-05 13:00 Klient Andi: <Media omitted>"
    - "2026-11-05 13:22 Me: Erdhi, faleminderit Andi"
  expected: []

- id: test-sq-080
  language: sq
  category: lifecycle_completion
  difficulty: easy
  scenario: kept_promise_vs_unprompted
  tz: Europe/Skopje
  messages:
    - "2026-01-26 08:10 Remzi Furra: faturen e paguaj neser"
    - "2026-01-26 08:30 Me: ne rregull Remzi"
    - "2026-01-27 12:05 Remzi Furra: e pagova faturen"
    - "2026-01-27 12:40 Me: po, hyne paret. flm"
  expected:
    - {party: "Remzi Furra", action: "faturen e paguaj", source: 0, due: 2026-01-27, status: done}

- id: test-sq-081
  language: sq
  category: lifecycle_completion
  difficulty: medium
  scenario: kept_promise_vs_unprompted
  tz: Europe/Skopje
  messages:
    - "2026-08-08 10:20 Vllau: isha kah punishtja, ta ndrrova poqin te hyrja"
    - "2026-08-08 10:21 Vllau: edhe mbeturinat i qita"
    - "2026-08-08 10:45 Me: kush te tha bre 😄"
    - "2026-08-08 10:46 Vllau: askush, mu merzit terri"
    - "2026-08-08 10:47 Me: rrofsh"
  expected: []

- id: test-sq-082
  language: sq
  category: lifecycle_completion
  difficulty: hard
  scenario: partial_vs_full_delivery
  tz: Europe/Skopje
  messages:
    - "2026-04-13 07:40 Isuf Blloka: 10 paleta blloka ti bi deri te merkuren"
    - "2026-04-13 07:45 Me: ok"
    - "2026-04-14 10:30 Isuf Blloka: i shkarkum, kqyri"
    - "2026-04-14 10:30 Isuf Blloka: <Media omitted>"
    - "2026-04-14 10:50 Me: erdhen flm. po une 6 po i numroj"
    - "2026-04-14 10:58 Isuf Blloka: aq zuni kamioni, 4 tjerat si e kemi lane"
  expected:
    - {party: "Isuf Blloka", action: "10 paleta blloka ti bi", source: 0, due: 2026-04-15, status: waiting}

- id: test-sq-083
  language: sq
  category: lifecycle_completion
  difficulty: medium
  scenario: delivery_vs_unrelated_file
  tz: Europe/Tirane
  messages:
    - "2026-12-09 09:40 Me: Çelësat e apartamentit jua lë te administratori nesër"
    - "2026-12-09 09:55 Znj. Vera Naçi: Mirë, se unë punoj deri vonë"
    - "2026-12-10 19:10 Znj. Vera Naçi: <Media omitted>"
    - "2026-12-10 19:11 Znj. Vera Naçi: Ja ku i kam në dorë, sapo hyra brenda! Faleminderit për gjithçka 🔑"
    - "2026-12-10 19:20 Me: Ta gëzoni!"
  expected:
    - {party: me, action: "Çelësat e apartamentit jua lë te administratori", source: 0, due: 2026-12-10, status: done}

- id: test-sq-084
  language: sq
  category: lifecycle_completion
  difficulty: easy
  scenario: progress_vs_done
  tz: Europe/Tirane
  messages:
    - "2026-06-24 10:00 Me: Laboratori do t'i nxjerrë rezultatet e biopsisë të premten, po i presim"
    - "2026-06-24 10:04 Pacienti Luan: Në rregull doktor"
    - "2026-06-26 12:15 Me: Rezultatet erdhën nga laboratori. Gjithçka është në rregull"
    - "2026-06-26 12:17 Pacienti Luan: Shyqyr Zotit!"
  expected:
    - {party: third_party, action: "nxjerrë rezultatet e biopsisë", source: 0, due: 2026-06-26, status: done, context: "Laboratori rezultatet e biopsisë"}

- id: test-sq-085
  language: sq
  category: lifecycle_completion
  difficulty: hard
  scenario: long_chat
  tz: Europe/Skopje
  messages:
    - "2026-03-02 08:55 Arben Limani: Mirmengjes, si kaluat vikendin"
    - "2026-03-02 09:02 Me: Mirëmëngjes Arben. Mirë, ishim pak në Kodër të Diellit"
    - "2026-03-02 09:03 Arben Limani: a kish bore hala"
    - "2026-03-02 09:04 Me: Plot, po edhe njerëz plot 😄"
    - "2026-03-02 09:06 Arben Limani: ne e pame edhe nihere banesen, grues i pelqej shume"
    - "2026-03-02 09:06 Arben Limani: vendosem me hy ne kredi"
    - "2026-03-02 09:10 Me: Me fat! Është lagje e mirë"
    - "2026-03-02 09:11 Me: Më dërgo kontratën e punës dhe tri fletëpagesat deri të mërkurën"
    - "2026-03-02 09:15 Arben Limani: ok ska problem"
    - "2026-03-02 09:17 Me: Unë nesër ta bëj llogaritjen e këstit për 20 dhe 25 vjet"
    - "2026-03-02 09:18 Arben Limani: super"
    - "2026-03-02 09:19 Arben Limani: a thu bien kamatat sivjet"
    - "2026-03-02 09:24 Me: Ndoshta pak kah vjeshta, askush s'e di"
    - "2026-03-03 11:40 Me: <Media omitted>"
    - "2026-03-03 11:41 Me: Ja llogaritja, të dy variantet"
    - "2026-03-03 12:30 Arben Limani: e pashe flm"
    - "2026-03-03 12:31 Arben Limani: 25 vjet, bohem plak tu pagu 😂"
    - "2026-03-03 12:35 Me: Të gjithë kështu thonë në fillim"
    - "2026-03-03 18:02 Arben Limani: <Media omitted>"
    - "2026-03-03 18:02 Arben Limani: kontrata e punes. fletpagesat i ka kontabilistja"
    - "2026-03-03 18:20 Me: Kontrata është në rregull"
    - "2026-03-04 09:30 Arben Limani: djali me temperature tane naten, sy smbylla"
    - "2026-03-04 09:41 Me: Të shkuara! Ka virozë gjithkund"
    - "2026-03-04 09:42 Arben Limani: gjysa e qerdhes mungon"
    - "2026-03-04 14:10 Arben Limani: <Media omitted>"
    - "2026-03-04 14:10 Arben Limani: <Media omitted>"
    - "2026-03-04 14:10 Arben Limani: <Media omitted>"
    - "2026-03-04 14:11 Arben Limani: qe edhe tri fletpagesat"
    - "2026-03-04 14:30 Me: Tash i kam të gjitha"
    - "2026-03-04 14:32 Me: Aplikimin e dorëzoj në bankë të premten"
    - "2026-03-04 14:35 Arben Limani: mire. une e marr parakontraten prej shitesit deri te hanen"
    - "2026-03-04 14:36 Me: Shumë mirë"
    - "2026-03-05 10:15 Arben Limani: a din naj mjeshter te mire per parket"
    - "2026-03-05 10:30 Me: Jo vallahi, imi ka ikur në Gjermani"
    - "2026-03-05 10:31 Arben Limani: krejt atje jane"
    - "2026-03-05 10:40 Arben Limani: a ma pyet sigurimin sa kushton polisa e jetes"
    - "2026-03-05 10:44 Me: Po, i pyes të hënën"
    - "2026-03-06 09:20 Me: Jam te banka, pres radhën"
    - "2026-03-06 10:45 Me: Aplikimi u dorëzua 👍"
    - "2026-03-06 10:47 Me: Banka do ta japë përgjigjen deri më 18 mars, tash e presim atë"
    - "2026-03-06 10:55 Arben Limani: ishalla del mire"
    - "2026-03-06 10:56 Arben Limani: nana ka nis me zgjedh perdet qysh tash"
    - "2026-03-06 11:00 Me: Haha ngadalë"
    - "2026-03-07 17:10 Arben Limani: per ate polisen mos pyet hiq, e paskam permes firmes"
    - "2026-03-07 17:45 Me: Aha, mirë, e heq nga lista"
    - "2026-03-09 12:00 Arben Limani: shitesi kish met ne Itali, parakontraten e marr te enjten"
    - "2026-03-09 12:10 Me: Në rregull, s'na pengon"
    - "2026-03-09 12:11 Me: Si është djali?"
    - "2026-03-09 12:14 Arben Limani: si molla, po e rrenon shpine"
    - "2026-03-09 12:20 Me: Shyqyr. Nesër ta dërgoj listën e shpenzimeve të noterit"
    - "2026-03-09 12:21 Arben Limani: ato po mi tut ma shume"
    - "2026-03-09 12:25 Me: Nuk janë aq të mëdha"
    - "2026-03-10 08:40 Arben Limani: <Media omitted>"
    - "2026-03-10 08:40 Arben Limani: kqyre pamjen prej ballkonit, e bona tu shku ne pune"
    - "2026-03-10 08:52 Me: Sharri si në pëllëmbë 😍"
  expected:
    - {party: "Arben Limani", action: "dërgo kontratën e punës dhe tri fletëpagesat", source: 7, due: 2026-03-04, status: done}
    - {party: me, action: "bëj llogaritjen e këstit", source: 9, due: 2026-03-03, status: done}
    - {party: me, action: "Aplikimin e dorëzoj në bankë", source: 29, due: 2026-03-06, status: done}
    - {party: "Arben Limani", action: "marr parakontraten prej shitesit", source: 30, due: 2026-03-12, status: waiting}
    - {party: me, action: "pyet sigurimin sa kushton polisa e jetes", source: 35, due: 2026-03-09, status: cancelled}
    - {party: third_party, action: "japë përgjigjen", source: 39, due: 2026-03-18, status: waiting, context: "Banka përgjigjen"}
    - {party: me, action: "dërgoj listën e shpenzimeve të noterit", source: 49, due: 2026-03-10, status: waiting}

- id: test-sq-086
  language: sq
  category: lifecycle_completion
  difficulty: hard
  scenario: long_chat
  tz: Europe/Tirane
  messages:
    - "2026-05-04 08:30 Me: Mirëmëngjes vajza ☀️"
    - "2026-05-04 08:32 Kejsi: mirmengjes"
    - "2026-05-04 08:35 Marsela: Mëngjes! Trafik i tmerrshëm te Zogu i Zi"
    - "2026-05-04 08:36 Kejsi: si cdo dite"
    - "2026-05-04 09:50 Marsela: Na kanë mbetur vetëm dy shishe acetoni"
    - "2026-05-04 09:55 Me: Kejsi, e porosit dot acetonin sot?"
    - "2026-05-04 09:57 Kejsi: po e porosis"
    - "2026-05-04 10:05 Me: Unë do bëj grafikun e turneve të qershorit deri të premten"
    - "2026-05-04 10:06 Marsela: Sa i gjatë po më duket ky maji"
    - "2026-05-04 12:40 Kejsi: kush e ka lene byrekun ne frigorifer"
    - "2026-05-04 12:41 Marsela: Imi është, mos guxo 😂"
    - "2026-05-04 12:41 Kejsi: vone"
    - "2026-05-04 12:42 Marsela: KEJSI"
    - "2026-05-04 15:15 Kejsi: acetoni u porosit, 10 shishe"
    - "2026-05-04 15:20 Me: 👏"
    - "2026-05-05 09:10 Marsela: Tharësja e madhe po mban erë djegie"
    - "2026-05-05 09:12 Me: Prapë ajo"
    - "2026-05-05 09:30 Me: Fola me teknikun, do vijë ta riparojë tharësen të enjten"
    - "2026-05-05 09:31 Marsela: Shyqyr"
    - "2026-05-05 11:00 Me: Kejsi, i çon gërshërët për mprehje nesër?"
    - "2026-05-05 11:04 Kejsi: neser kam provim, smundem"
    - "2026-05-05 11:09 Marsela: I çoj unë, e kam te shtëpia"
    - "2026-05-05 11:10 Me: Rrofsh Marsela"
    - "2026-05-05 11:12 Me: Çfarë provimi ke?"
    - "2026-05-05 11:13 Kejsi: statistike 💀"
    - "2026-05-05 11:14 Marsela: Do e marrësh, e zgjuar je"
    - "2026-05-05 17:30 Kejsi: <Media omitted>"
    - "2026-05-05 17:30 Kejsi: shikoni ca thonjsh i bera zonjes"
    - "2026-05-05 17:33 Marsela: Uaaa"
    - "2026-05-05 17:40 Me: Shumë të bukur"
    - "2026-05-06 10:20 Marsela: I lashë gërshërët te mprehësi"
    - "2026-05-06 10:25 Me: Ok"
    - "2026-05-06 13:05 Kejsi: MORA 8"
    - "2026-05-06 13:06 Marsela: Të thashë!! 🎉"
    - "2026-05-06 13:10 Me: Urime zemër"
    - "2026-05-06 13:30 Kejsi: meqe u lirova, do e montoj videon per tiktok deri te shtunen"
    - "2026-05-06 13:32 Me: Ide e mirë"
    - "2026-05-07 09:00 Marsela: Sot do bjerë shi, do kemi pak njerëz"
    - "2026-05-07 11:45 Me: Mori tekniku, s'i ka ardhur pjesa. E la për të hënën"
    - "2026-05-07 11:47 Marsela: Ufff"
    - "2026-05-07 11:48 Kejsi: me tharese dore gjithe fundjaven 😭"
    - "2026-05-07 14:00 Marsela: Shefe, ma bën një vërtetim pune për ambasadën deri të martën?"
    - "2026-05-07 14:12 Me: Po, patjetër"
    - "2026-05-07 14:13 Kejsi: ku do ikesh mi"
    - "2026-05-07 14:15 Marsela: Te motra në Londër, po ma dhanë vizën"
    - "2026-05-08 10:00 Kejsi: klientja e ores 10 nuk erdhi"
    - "2026-05-08 10:02 Me: E treta herë që e bën"
    - "2026-05-08 16:20 Me: <Media omitted>"
    - "2026-05-08 16:20 Me: Turnet e qershorit, gati"
    - "2026-05-08 16:25 Marsela: Perfekt"
    - "2026-05-08 16:31 Kejsi: 👍"
    - "2026-05-08 16:40 Kejsi: videon e kam ne gjysme, po zgjedh muziken"
    - "2026-05-08 16:42 Marsela: Jo tallava të lutem"
    - "2026-05-08 16:43 Kejsi: skam thene gje 😇"
  expected:
    - {party: "Kejsi", action: "porosit acetonin", source: 5, due: 2026-05-04, status: done}
    - {party: me, action: "bëj grafikun e turneve të qershorit", source: 7, due: 2026-05-08, status: done}
    - {party: third_party, action: "riparojë tharësen", source: 17, due: 2026-05-11, status: waiting, context: "teknikun tharësen"}
    - {party: "Marsela", action: "çon gërshërët për mprehje", source: 19, due: 2026-05-06, status: done}
    - {party: "Kejsi", action: "montoj videon per tiktok", source: 35, due: 2026-05-09, status: waiting}
    - {party: me, action: "bën një vërtetim pune për ambasadën", source: 41, due: 2026-05-12, status: waiting}

- id: test-sq-087
  language: sq
  category: lifecycle_update_vs_new
  difficulty: hard
  scenario: long_chat
  tz: Europe/Skopje
  messages:
    - "2026-09-07 07:50 Shaban Zvicra: tung mjeshter a u lodhe"
    - "2026-09-07 08:05 Me: tung Shaban, pak ka pak. qysh o Cyrihu"
    - "2026-09-07 08:06 Shaban Zvicra: shi e pune, qka me kon tjeter"
    - "2026-09-07 08:07 Shaban Zvicra: qysh po shkon shpija"
    - "2026-09-07 08:10 Me: suvaja u tha mire"
    - "2026-09-07 08:11 Me: pllakat e banjos i shtroj deri te premten"
    - "2026-09-07 08:12 Shaban Zvicra: bukur"
    - "2026-09-07 08:14 Me: a mi qon 2000 euro per material deri te merkuren"
    - "2026-09-07 08:20 Shaban Zvicra: po ti qoj"
    - "2026-09-07 08:22 Me: edhe oferten per gardh ta boj te enjten"
    - "2026-09-07 08:23 Shaban Zvicra: ani. mos ma bo si per ministri 😂"
    - "2026-09-07 08:25 Me: hahah jo bre"
    - "2026-09-07 19:30 Shaban Zvicra: a e kqyre Kosoven mbreme"
    - "2026-09-07 19:41 Me: deri ne pjese te pare, mandej me zuni gjumi"
    - "2026-09-07 19:42 Shaban Zvicra: ma mire qe fjete"
    - "2026-09-08 12:15 Me: <Media omitted>"
    - "2026-09-08 12:15 Me: ni mur i banjos u bo"
    - "2026-09-08 12:50 Shaban Zvicra: ooo shume mire po doket"
    - "2026-09-08 12:51 Shaban Zvicra: gruja po thot a so pak e mshelt ngjyra"
    - "2026-09-08 12:55 Me: ajo e ka zgjedh 😅"
    - "2026-09-08 12:56 Shaban Zvicra: spo ja thom"
    - "2026-09-09 10:10 Shaban Zvicra: paret i qova me western"
    - "2026-09-09 13:30 Me: i mora, 2000 tamam"
    - "2026-09-09 13:32 Me: per kuzhine cila ngjyre mbeti"
    - "2026-09-09 13:50 Shaban Zvicra: kodin e ngjyres ta dergoj te shtunen, pasi te dalim ne dyqan"
    - "2026-09-09 13:52 Me: ok"
    - "2026-09-09 13:55 Me: komshia jot po na bjen qaj qdo dite"
    - "2026-09-09 13:58 Shaban Zvicra: Halili? ai o burre i mire, veq flet shume"
    - "2026-09-09 13:59 Me: e kom vrejt"
    - "2026-09-10 08:30 Shaban Zvicra: mjeshter gardhin e heqim, e bon daja vet me dru. mos bo oferte"
    - "2026-09-10 08:45 Me: ani si te dush"
    - "2026-09-10 08:47 Shaban Zvicra: po a i pastron ulluqet deri te marten, para shiut"
    - "2026-09-10 08:52 Me: po, ska problem"
    - "2026-09-10 08:53 Shaban Zvicra: sivjet thone ka me kon dimen i forte"
    - "2026-09-10 08:55 Me: qdo vjet thone"
    - "2026-09-11 15:00 Me: Shaban, ni puntor mu smu, banjon se kryj sot. te hanen"
    - "2026-09-11 15:20 Shaban Zvicra: ska gajle, shneta e para"
    - "2026-09-11 15:21 Shaban Zvicra: qka ka"
    - "2026-09-11 15:25 Me: shpina, si krejt na"
    - "2026-09-12 17:40 Shaban Zvicra: ishim ne dyqan 3 ore e su morem vesh"
    - "2026-09-12 17:41 Shaban Zvicra: kodin ta qoj te merkuren"
    - "2026-09-12 17:55 Me: 😂😂 ok"
    - "2026-09-14 09:00 Me: sot jemi komplet"
    - "2026-09-14 16:45 Me: <Media omitted>"
    - "2026-09-14 16:45 Me: banjoja e kryme, krejt pllakat me gjithe fuga"
    - "2026-09-14 17:30 Shaban Zvicra: t lumshin durt"
    - "2026-09-14 17:31 Shaban Zvicra: si ne hotel"
    - "2026-09-14 17:35 Me: faturat e materialit ti skanoj te premten, ti kesh per llogari"
    - "2026-09-14 17:37 Shaban Zvicra: ani, une te besoj edhe pa to"
    - "2026-09-14 17:38 Me: hesapi i mire miqesi e gjate"
    - "2026-09-15 07:30 Me: po rigon ketu. ulluqet i la per te enjte, rreshqet kulmi"
    - "2026-09-15 07:48 Shaban Zvicra: po po, mos hyp ne te lagt"
    - "2026-09-15 07:49 Shaban Zvicra: pune te mbare"
    - "2026-09-15 07:52 Me: edhe ty"
  expected:
    - {party: me, action: "pllakat e banjos i shtroj", source: 5, due: 2026-09-14, status: done}
    - {party: "Shaban Zvicra", action: "qon 2000 euro per material", source: 7, due: 2026-09-09, status: done}
    - {party: me, action: "oferten per gardh ta boj", source: 9, due: 2026-09-10, status: cancelled}
    - {party: "Shaban Zvicra", action: "kodin e ngjyres ta dergoj", source: 24, due: 2026-09-16, status: waiting, context: "kuzhine kodin e ngjyres"}
    - {party: me, action: "pastron ulluqet", source: 31, due: 2026-09-17, status: waiting}
    - {party: me, action: "faturat e materialit ti skanoj", source: 47, due: 2026-09-18, status: waiting}

- id: test-sq-088
  language: sq
  category: lifecycle_update_vs_new
  difficulty: hard
  scenario: long_chat
  tz: Europe/Tirane
  messages:
    - "2026-11-02 09:15 Eglantina Pastiçeri: Mirëmëngjes llogaritarja ime e preferuar"
    - "2026-11-02 09:20 Me: Kur fillon kështu, diçka ka ndodhur 😄"
    - "2026-11-02 09:21 Eglantina Pastiçeri: Asgjë! Vetëm se kemi qenë në këmbë që në 4"
    - "2026-11-02 09:21 Eglantina Pastiçeri: tre dasma në një fundjavë"
    - "2026-11-02 09:24 Me: Punë të ketë"
    - "2026-11-02 09:25 Me: Më sill faturat e blerjeve të tetorit deri të enjten, të lutem"
    - "2026-11-02 09:30 Eglantina Pastiçeri: Po, t'i sjell"
    - "2026-11-02 09:32 Eglantina Pastiçeri: A ma përgatit kontratën për shitësen e re deri të mërkurën?"
    - "2026-11-02 09:35 Me: Dakord"
    - "2026-11-02 09:36 Eglantina Pastiçeri: Vajzë e mirë duket, nga Berati"
    - "2026-11-02 09:38 Me: Të rrijë më gjatë se e fundit"
    - "2026-11-02 09:39 Eglantina Pastiçeri: Ajo iku në Gjermani pas dy javësh 🙃"
    - "2026-11-03 11:00 Eglantina Pastiçeri: Gjalpi u bë 1400 lekë kilja, e beson?"
    - "2026-11-03 11:08 Me: Do ngrihet prapë për festa"
    - "2026-11-03 11:09 Eglantina Pastiçeri: Ndoshta duhet t'i rris çmimet, s'e di"
    - "2026-11-03 11:15 Me: Do të nxjerr koston e tortave deri të hënën, pastaj vendos me shifra"
    - "2026-11-03 11:16 Eglantina Pastiçeri: Ah sa mirë"
    - "2026-11-03 14:20 Eglantina Pastiçeri: Më morën nga banka, do ma zëvendësojnë POS-in të premten. Po e pres se ky s'lexon më karta"
    - "2026-11-03 14:30 Me: Ishte koha"
    - "2026-11-04 10:05 Me: <Media omitted>"
    - "2026-11-04 10:05 Me: Kontrata e shitëses"
    - "2026-11-04 10:40 Eglantina Pastiçeri: E mora, faleminderit"
    - "2026-11-04 10:41 Eglantina Pastiçeri: Sa shumë nene paska"
    - "2026-11-04 10:45 Me: Kodi i punës, jo unë"
    - "2026-11-04 16:00 Eglantina Pastiçeri: <Media omitted>"
    - "2026-11-04 16:00 Eglantina Pastiçeri: Provë e re, trileçe me fëstëk"
    - "2026-11-04 16:03 Me: Mos ma bëj këtë, jam në dietë"
    - "2026-11-04 16:04 Eglantina Pastiçeri: Dieta fillon në janar"
    - "2026-11-05 08:50 Eglantina Pastiçeri: Sot s'kam si dal, m'u prish furra. Faturat të hënën, bën?"
    - "2026-11-05 09:00 Me: Bën, të hënën"
    - "2026-11-05 09:01 Me: Çfarë pati furra?"
    - "2026-11-05 09:10 Eglantina Pastiçeri: Rezistenca. Burri e ka hapur dhe po e shikon si televizor"
    - "2026-11-05 09:11 Me: 😂"
    - "2026-11-05 13:30 Eglantina Pastiçeri: U ndez vetë, mister"
    - "2026-11-06 12:20 Eglantina Pastiçeri: Erdhën nga banka, POS-i i ri punon"
    - "2026-11-06 12:30 Me: Shumë mirë"
    - "2026-11-06 12:32 Me: Unë do dorëzoj deklaratën e TVSH-së më 13 nëntor"
    - "2026-11-06 12:35 Eglantina Pastiçeri: Ti e di atë punë"
    - "2026-11-06 12:36 Eglantina Pastiçeri: Fundjavë të mbarë"
    - "2026-11-06 12:40 Me: Edhe ty, unë do jem në Pogradec te mami"
    - "2026-11-09 09:30 Me: Tina, për koston e tortave më duhet kohë deri të enjten, janë shumë receta"
    - "2026-11-09 09:45 Eglantina Pastiçeri: Merre me qetësi"
    - "2026-11-09 15:10 Eglantina Pastiçeri: T'i lashë faturat te sekretarja, të gjitha"
    - "2026-11-09 15:11 Eglantina Pastiçeri: dhe një kuti të vogël që s'është faturë"
    - "2026-11-09 15:40 Me: I gjeta. Kutia nuk ekziston më"
    - "2026-11-09 15:41 Eglantina Pastiçeri: Hahaha po dieta?"
    - "2026-11-09 15:42 Me: Në janar"
    - "2026-11-09 15:50 Me: Ma dërgon edhe nxjerrjen e llogarisë nesër?"
    - "2026-11-09 15:55 Eglantina Pastiçeri: Po"
    - "2026-11-09 15:56 Eglantina Pastiçeri: Si ishte Pogradeci?"
    - "2026-11-09 16:00 Me: Ftohtë, por liqeni mrekulli"
  expected:
    - {party: "Eglantina Pastiçeri", action: "sill faturat e blerjeve të tetorit", source: 5, due: 2026-11-09, status: done}
    - {party: me, action: "përgatit kontratën për shitësen e re", source: 7, due: 2026-11-04, status: done}
    - {party: me, action: "nxjerr koston e tortave", source: 15, due: 2026-11-12, status: waiting}
    - {party: third_party, action: "zëvendësojnë POS-in", source: 17, due: 2026-11-06, status: done, context: "banka POS-in"}
    - {party: me, action: "dorëzoj deklaratën e TVSH-së", source: 36, due: 2026-11-13, status: waiting}
    - {party: "Eglantina Pastiçeri", action: "dërgon nxjerrjen e llogarisë", source: 47, due: 2026-11-10, status: waiting}
