- id: dev-sq-001
  language: sq
  category: act_vs_ignore
  difficulty: easy
  scenario: promise_vs_forecast
  tz: Europe/Tirane
  messages:
    - "2026-08-10 08:40 Me: Nesër do t'ju dërgoj rezultatet e analizave"
    - "2026-08-10 08:41 Znj. Hoxha: Faleminderit doktor"
  expected:
    - {party: me, action: "dërgoj rezultatet e analizave", source: 0, due: 2026-08-11, status: waiting}
- id: dev-sq-002
  language: sq
  category: act_vs_ignore
  difficulty: medium
  scenario: promise_vs_hedge
  tz: Europe/Tirane
  messages:
    - "2026-11-03 09:31 Gerta: duhet te bejme nje projekt bashk ndonje dite"
    - "2026-11-03 09:36 Me: po mi, te shohim, flasim"
    - "2026-11-03 09:37 Gerta: puq"
  expected: []
- id: dev-sq-003
  language: sq
  category: act_vs_ignore
  difficulty: hard
  scenario: promise_vs_sarcasm
  tz: Europe/Belgrade
  messages:
    - "2026-08-12 08:47 Fatmir: Usta a e kryn krejt fasaden deri neser?"
    - "2026-08-12 08:56 Me: Po qysh jo, edhe ni kat ta qes permi, falas"
    - "2026-08-12 09:05 Fatmir: hahah mire de e kuptova"
  expected: []
- id: dev-sq-004
  language: sq
  category: act_vs_ignore
  difficulty: hard
  scenario: offer_vs_remark
  tz: Europe/Tirane
  messages:
    - "2026-01-29 08:47 Nënë Lirija: Bojleri prap s'ngroh o bir"
    - "2026-01-29 08:59 Me: mos ki merak"
    - "2026-01-29 09:00 Me: rezistencen ma le mua, neser e ke te nderruar"
  expected:
    - {party: me, action: "nderroj rezistencen", source: 2, due: 2026-01-30, status: waiting}
- id: dev-sq-005
  language: sq
  category: args_deadline
  difficulty: easy
  scenario: relative_vs_calendar_date
  tz: Europe/Tirane
  messages:
    - "2026-05-11 08:54 Z. Prifti: I nderuar, pagesën do ta kryej më 20 maj."
    - "2026-05-11 08:59 Me: Ju faleminderit."
  expected:
    - {party: "Z. Prifti", action: "kryej pagesën", source: 0, due: 2026-05-20, status: waiting}
- id: dev-sq-006
  language: sq
  category: args_deadline
  difficulty: medium
  scenario: status_question_vs_request
  tz: Europe/Tirane
  messages:
    - "2026-03-09 09:14 Klajdi: ca behet me preventivin plako"
    - "2026-03-09 09:26 Me: pasneser e ke ne email"
    - "2026-03-09 09:37 Klajdi: flm"
  expected:
    - {party: me, action: "preventivin ne email", source: 1, due: 2026-03-11, status: waiting}
- id: dev-sq-007
  language: sq
  category: args_deadline
  difficulty: hard
  scenario: deadline_vs_other_date
  tz: Europe/Tirane
  messages:
    - "2026-08-11 11:54 Av. Marku: Seanca është të premten. Prokurën ma sillni një ditë përpara."
    - "2026-08-11 12:01 Me: Patjetër, do ta keni."
  expected:
    - {party: me, action: "sjell prokurën", source: 0, due: 2026-08-13, status: waiting}
- id: dev-sq-008
  language: sq
  category: args_deadline
  difficulty: easy
  scenario: deadline_vs_other_date
  tz: Europe/Tirane
  messages:
    - "2026-01-30 11:58 Ina: Deri në ç'orë jeni hapur të shtunën?"
    - "2026-01-30 12:09 Me: Deri në dy, të dielën pushim"
  expected: []
- id: dev-sq-009
  language: sq
  category: args_deadline
  difficulty: medium
  scenario: relative_vs_calendar_date
  tz: Europe/Belgrade
  messages:
    - "2026-06-10 08:39 Me: logon ta qoj javen tjeter, kesaj jave jom mbyt"
    - "2026-06-10 08:50 Rina: ska problem"
  expected:
    - {party: me, action: "qoj logon", source: 0, due: 2026-06-19, status: waiting}
- id: dev-sq-010
  language: sq
  category: args_party
  difficulty: easy
  scenario: asker_vs_doer
  tz: Europe/Tirane
  messages:
    - "2026-11-04 09:04 Me: A e sjell dot shkallën nesër?"
    - "2026-11-04 09:14 Beni: Po, e sjell unë"
  expected:
    - {party: "Beni", action: "sjell shkallën", source: 0, due: 2026-11-05, status: waiting}
- id: dev-sq-011
  language: sq
  category: args_party
  difficulty: medium
  scenario: volunteer_vs_nobody
  tz: Europe/Belgrade
  messages:
    - "2026-02-02 10:16 Me: kush i merr pjeset te depoja te merkuren"
    - "2026-02-02 10:27 Valon: un smuj, jom ne Prizren"
    - "2026-02-02 10:39 Drilon: i marr une shef"
  expected:
    - {party: "Drilon", action: "marr pjeset te depoja", source: 0, due: 2026-02-04, status: waiting}
- id: dev-sq-012
  language: sq
  category: args_party
  difficulty: medium
  scenario: own_vs_outside_party
  tz: Europe/Tirane
  messages:
    - "2026-11-17 10:39 Mimoza: Ndonjë lajm për certifikatën e pronës?"
    - "2026-11-17 10:49 Me: Kadastra premtoi se e lëshon të premten, ata po presim"
  expected:
    - {party: third_party, action: "Kadastra lëshon certifikatën e pronës", source: 1, due: 2026-11-20, status: waiting}
- id: dev-sq-013
  language: sq
  category: args_party
  difficulty: hard
  scenario: outside_party_vs_gossip
  tz: Europe/Tirane
  messages:
    - "2026-02-05 08:30 Xhevdet: kunati ka dy vjet qe thote do ma lyej dyqanin"
    - "2026-02-05 08:31 Me: prit gomar te mbije bar"
    - "2026-02-05 08:39 Xhevdet: e pra"
  expected: []
- id: dev-sq-014
  language: sq
  category: args_required_action
  difficulty: easy
  scenario: action_vs_information
  tz: Europe/Tirane
  messages:
    - "2026-06-08 08:44 Me: Të enjten do t'ju ndërroj vajin e makinës"
    - "2026-06-08 08:48 Arta: Shumë mirë"
  expected:
    - {party: me, action: "ndërroj vajin e makinës", source: 0, due: 2026-06-11, status: waiting}
- id: dev-sq-015
  language: sq
  category: args_required_action
  difficulty: medium
  scenario: one_vs_two_actions
  tz: Europe/Tirane
  messages:
    - "2026-11-04 11:18 Me: sot marr tatimet ne telefon dhe te premten te nis bilancin"
    - "2026-11-04 11:30 Erion: ok rrofsh"
  expected:
    - {party: me, action: "marr tatimet ne telefon", source: 0, due: 2026-11-04, status: waiting}
    - {party: me, action: "nis bilancin", source: 0, due: 2026-11-06, status: waiting}
- id: dev-sq-016
  language: sq
  category: args_required_action
  difficulty: hard
  scenario: accepted_vs_refused_request
  tz: Europe/Belgrade
  messages:
    - "2026-08-18 10:29 Blerta: A ma qep fustanin deri t'shtunen?"
    - "2026-08-18 10:37 Me: Jo zemer s'kam qysh"
    - "2026-08-18 10:38 Me: veq mostrat e pelhures t'i qoj neser"
    - "2026-08-18 10:51 Blerta: ani pra"
  expected:
    - {party: me, action: "qoj mostrat e pelhures", source: 2, due: 2026-08-19, status: waiting}
- id: dev-sq-017
  language: sq
  category: args_required_action
  difficulty: hard
  scenario: promise_vs_hypothetical
  tz: Europe/Tirane
  messages:
    - "2026-01-30 09:19 Sokol: po sikur ta shisnim shtepine, ti ca do beje"
    - "2026-01-30 09:21 Me: do sillja fotograf, do e nxirrja online, do flisja me klientet e mi"
    - "2026-01-30 09:29 Sokol: kot pyeta, gruaja as qe do ta degjoje"
  expected: []
- id: dev-sq-018
  language: sq
  category: lifecycle_completion
  difficulty: easy
  scenario: progress_vs_done
  tz: Europe/Tirane
  messages:
    - "2026-01-19 10:29 Me: Përkthimin jua dërgoj sot"
    - "2026-01-19 15:04 Me: <Media omitted>"
    - "2026-01-19 15:18 Elira: E mora, faleminderit"
  expected:
    - {party: me, action: "dërgoj përkthimin", source: 0, due: 2026-01-19, status: done}
- id: dev-sq-019
  language: sq
  category: lifecycle_completion
  difficulty: medium
  scenario: progress_vs_done
  tz: Europe/Tirane
  messages:
    - "2026-08-18 11:17 Me: dollapin e mbaroj deri te premten"
    - "2026-08-20 12:13 Gent: si po shkon"
    - "2026-08-20 12:17 Me: gati fare, kane ngel vetem dyert"
  expected:
    - {party: me, action: "mbaroj dollapin", source: 0, due: 2026-08-21, status: waiting}
- id: dev-sq-020
  language: sq
  category: lifecycle_completion
  difficulty: hard
  scenario: partial_vs_full_delivery
  tz: Europe/Belgrade
  messages:
    - "2026-01-28 08:09 Me: ma qo leternjoftimin edhe kontraten"
    - "2026-01-28 08:21 Liridon: sonte ti qoj"
    - "2026-01-28 20:33 Liridon: <Media omitted>"
    - "2026-01-28 20:34 Liridon: qe leternjoftimi, kontraten spo e gjej"
  expected:
    - {party: "Liridon", action: "qoj leternjoftimin edhe kontraten", source: 0, due: 2026-01-28, status: waiting}
- id: dev-sq-021
  language: sq
  category: lifecycle_completion
  difficulty: easy
  scenario: done_vs_unpromised
  tz: Europe/Tirane
  messages:
    - "2026-06-18 09:38 Me: Meqë isha aty, pastrova edhe filtrin"
    - "2026-06-18 09:52 Drita: Të lumshin duart!"
  expected: []
- id: dev-sq-022
  language: sq
  category: lifecycle_update_vs_new
  difficulty: easy
  scenario: new_date_vs_second_item
  tz: Europe/Tirane
  messages:
    - "2026-11-03 10:56 Ardit: Qiranë e paguaj të enjten"
    - "2026-11-05 09:23 Ardit: Më falni, do ta paguaj të hënën, rroga u vonua"
    - "2026-11-05 09:27 Me: Në rregull"
  expected:
    - {party: "Ardit", action: "paguaj qiranë", source: 0, due: 2026-11-09, status: waiting}
- id: dev-sq-023
  language: sq
  category: lifecycle_update_vs_new
  difficulty: hard
  scenario: cancelled_vs_postponed
  tz: Europe/Tirane
  messages:
    - "2026-08-10 11:25 Me: torten ta sjell te merkuren"
    - "2026-08-11 09:10 Jonida: lere fare torten, u anulua festa 😩 po nje tave bakllava ma ben dot per te shtunen?"
    - "2026-08-11 09:11 Me: ta bej, si jo"
  expected:
    - {party: me, action: "sjell torten", source: 0, due: 2026-08-12, status: cancelled}
    - {party: me, action: "bej nje tave bakllava", source: 1, due: 2026-08-15, status: waiting}
- id: dev-sq-024
  language: sq
  category: lifecycle_update_vs_new
  difficulty: medium
  scenario: new_date_accepted_vs_refused
  tz: Europe/Skopje
  messages:
    - "2026-08-12 11:25 Naim: drut ti bie neser"
    - "2026-08-13 11:09 Naim: mu prish kamioni bre. t'shtunen a bon?"
    - "2026-08-13 11:16 Me: bon"
  expected:
    - {party: "Naim", action: "bie drut", source: 0, due: 2026-08-15, status: waiting}
- id: dev-sq-025
  language: sq
  category: lifecycle_update_vs_new
  difficulty: medium
  scenario: new_date_vs_news
  tz: Europe/Tirane
  messages:
    - "2026-06-18 11:20 Teuta: Panairin e paskan shtyrë prapë, për muajin tjetër"
    - "2026-06-18 11:22 Me: Me siguri do ta anulojnë fare në fund"
  expected: []
- id: dev-sq-026
  language: sq
  category: args_required_action
  difficulty: medium
  scenario: offer_vs_remark
  tz: Europe/Skopje
  messages:
    - "2026-11-05 08:05 Me: Mjalti i fundit ishte krejt i sheqerosur"
    - "2026-11-05 08:11 Nexhat Tetova: Ashtu bahet kur asht i vërtetë. Po ani, ta ndërroj me të sivjetshmin"
    - "2026-11-05 08:12 Me: Të lumtë, se s'po më hyn në krem"
  expected:
    - {party: "Nexhat Tetova", action: "ndërroj mjaltin", source: 1, due: null, status: waiting}
- id: dev-sq-027
  language: sq
  category: args_deadline
  difficulty: hard
  scenario: deadline_vs_other_date
  tz: Europe/Skopje
  messages:
    - "2026-07-15 10:23 Me: Nexhat, a ma kthen tepsinë e madhe?"
    - "2026-07-15 10:27 Nexhat Tetova: Ta kthej, sigurt. Të hanën e pata në kerr e harrova. Kur, s'po të tham se po dal rrenc"
    - "2026-07-15 10:28 Me: Mjafton të vijë"
  expected:
    - {party: "Nexhat Tetova", action: "kthej tepsinë e madhe", source: 0, due: null, status: waiting}
- id: dev-sq-028
  language: sq
  category: args_required_action
  difficulty: medium
  scenario: one_vs_two_actions
  tz: Europe/Tirane
  messages:
    - "2026-07-17 10:17 Giulia: Sot une anuloj prenotimi ne Booking dhe te henen paguaj ty direkt me banka"
    - "2026-07-17 10:19 Me: Në rregull, dhoma mbetet e jotja"
    - "2026-07-17 13:07 Giulia: Anulova!"
    - "2026-07-17 13:09 Me: E pashë, faleminderit"
  expected:
    - {party: "Giulia", action: "anuloj prenotimi ne Booking", source: 0, due: 2026-07-17, status: done}
    - {party: "Giulia", action: "paguaj direkt me banka", source: 0, due: 2026-07-20, status: waiting}
- id: dev-sq-029
  language: sq
  category: lifecycle_update_vs_new
  difficulty: medium
  scenario: new_date_vs_second_item
  tz: Europe/Belgrade
  messages:
    - "2026-01-27 18:11 Valoni Zvicër: Planin e kulmit ta qoj t'enjten"
    - "2026-01-27 18:13 Me: Ok"
    - "2026-01-28 20:06 Valoni Zvicër: Plani mbetet per neser. Edhe diqka, t'shtunen ta qoj kaparin 500 franga"
    - "2026-01-28 20:07 Me: Shumë mirë"
  expected:
    - {party: "Valoni Zvicër", action: "qoj planin e kulmit", source: 0, due: 2026-01-29, status: waiting}
    - {party: "Valoni Zvicër", action: "qoj kaparin 500 franga", source: 2, due: 2026-01-31, status: waiting}
- id: dev-sq-030
  language: sq
  category: args_party
  difficulty: hard
  scenario: asker_vs_doer
  tz: Europe/Tirane
  messages:
    - "2026-07-15 15:17 Giulia: Une te dergoj lista e alergji, ti me dergon... jo, aspetta. Ti asgje. Vetem une"
    - "2026-07-15 15:23 Me: Pra unë s'kam gjë për të dërguar?"
    - "2026-07-15 15:24 Giulia: Jo jo, menu e kam. Une dergoj, neser"
    - "2026-07-15 15:25 Me: Në rregull 🙂"
  expected:
    - {party: "Giulia", action: "dergoj lista e alergji", source: 0, due: 2026-07-16, status: waiting}
- id: dev-sq-031
  language: sq
  category: lifecycle_completion
  difficulty: medium
  scenario: done_vs_unpromised
  tz: Europe/Tirane
  messages:
    - "2026-07-17 11:02 Giulia: Ke harruar... jo, UNE kam harruar syze ne dhoma 2"
    - "2026-07-17 11:05 Me: I gjeta. T'i nis me postë të hënën"
    - "2026-07-20 13:05 Me: <Media omitted>"
    - "2026-07-20 13:09 Me: I postova, ky është numri i gjurmimit"
    - "2026-07-20 13:12 Giulia: Je engjell"
  expected:
    - {party: me, action: "nis syzet me postë", source: 1, due: 2026-07-20, status: done}
- id: dev-sq-032
  language: sq
  category: args_deadline
  difficulty: medium
  scenario: deadline_vs_other_date
  tz: Europe/Tirane
  messages:
    - "2026-03-11 12:18 Av. Mirela Hoxha: Sa për dijeni, afati ligjor i ankimit është pesëmbëdhjetë ditë nga njoftimi."
    - "2026-03-11 12:20 Me: Edhe kur bie të dielën?"
    - "2026-03-11 12:22 Av. Mirela Hoxha: Atëherë shtyhet për të hënën. Pyetët për ndonjë rast konkret?"
    - "2026-03-11 12:28 Me: Jo, më doli në një tekst dhe u bëra kurioze"
  expected: []
- id: dev-sq-033
  language: sq
  category: args_required_action
  difficulty: hard
  scenario: accepted_vs_refused_request
  tz: Europe/Belgrade
  messages:
    - "2026-07-08 14:00 Me: Usta, a e lyen edhe a e monton ormanin te Krasniqet neser?"
    - "2026-07-08 14:04 Usta Ramadani: me lye jo se s'kam llak e era po m'mbyt qat pune gjeje dikon tjeter po me montu po neser ta montoj"
    - "2026-07-08 14:05 Me: Bon, bojën e lajmë për ma vonë"
  expected:
    - {party: "Usta Ramadani", action: "montoj ormanin te Krasniqet", source: 0, due: 2026-07-09, status: waiting}
- id: dev-sq-034
  language: sq
  category: act_vs_ignore
  difficulty: easy
  scenario: promise_vs_pleasantry
  tz: Europe/Tirane
  messages:
    - "2026-02-18 13:23 Me: Ka drita andej?"
    - "2026-02-18 13:24 Beni: ska"
    - "2026-02-18 13:25 Me: As ketu. Gjithe lagjja qenka"
    - "2026-02-18 13:28 Beni: ehe"
  expected: []
- id: dev-sq-035
  language: sq
  category: args_party
  difficulty: medium
  scenario: asker_vs_doer
  tz: Europe/Tirane
  messages:
    - "2026-08-19 10:15 Av. Mirela Hoxha: Unë do ta tërheq certifikatën nga Kadastra nesër. Ju a mund ta përktheni kontratën deri të premten?"
    - "2026-08-19 10:16 Me: Po, e përkthej"
    - "2026-08-19 10:17 Av. Mirela Hoxha: Shumë mirë, ecim paralelisht."
  expected:
    - {party: "Av. Mirela Hoxha", action: "tërheq certifikatën nga Kadastra", source: 0, due: 2026-08-20, status: waiting}
    - {party: me, action: "përkthej kontratën", source: 0, due: 2026-08-21, status: waiting}
- id: dev-sq-036
  language: sq
  category: args_deadline
  difficulty: medium
  scenario: relative_vs_calendar_date
  tz: Europe/Tirane
  messages:
    - "2026-03-12 11:24 Teta Lume: Parate e tortes ti jap pasneser se sot spata kohe te dal ne poste"
    - "2026-03-12 11:25 Me: Ska problem teta"
    - "2026-03-12 11:29 Teta Lume: Jo jo borxhi eshte borxh"
  expected:
    - {party: "Teta Lume", action: "jap parate e tortes", source: 0, due: 2026-03-14, status: waiting}
- id: dev-sq-037
  language: sq
  category: lifecycle_completion
  difficulty: medium
  scenario: progress_vs_done
  tz: Europe/Tirane
  messages:
    - "2026-11-05 08:19 Me: Teta, m'i gjen dot dy tavat e bakrit deri nesër? I dua për një dasmë"
    - "2026-11-05 08:23 Teta Lume: Ti gjej, diku ne bodrum jane"
    - "2026-11-05 17:13 Teta Lume: Gjeta gjithe ato gjera, edhe fustanin e nuserise"
    - "2026-11-05 17:19 Me: Po tavat?"
    - "2026-11-05 17:21 Teta Lume: Ato akoma"
    - "2026-11-06 09:11 Teta Lume: Dolen te dyja, ishin nen dollap. I ke te porta"
    - "2026-11-06 09:15 Me: I mora, shpirt je"
  expected:
    - {party: "Teta Lume", action: "gjej dy tavat e bakrit", source: 0, due: 2026-11-06, status: done}
- id: dev-sq-038
  language: sq
  category: act_vs_ignore
  difficulty: hard
  scenario: promise_vs_hedge
  tz: Europe/Tirane
  messages:
    - "2026-11-20 09:07 Enkeleda BKT: Përshëndetje. Banka ka lançuar kredinë e gjelbër për bizneset. Nëse keni interes, mund të aplikoni në çdo degë."
    - "2026-11-20 09:09 Me: Do ta shoh njëherë, mbase"
    - "2026-11-20 09:10 Enkeleda BKT: Mbetemi në dispozicion. Ditë të mbarë."
  expected: []
- id: dev-sq-039
  language: sq
  category: act_vs_ignore
  difficulty: medium
  scenario: accepted_vs_refused_request
  tz: Europe/Skopje
  messages:
    - "2026-11-16 15:17 Nexhat Tetova: A mundesh me ma lanë kombin për vikend"
    - "2026-11-16 15:21 Me: Jo Nexhat, e kam plot me panela"
    - "2026-11-16 15:23 Nexhat Tetova: As të dielën?"
    - "2026-11-16 15:24 Me: As të dielën, s'kam ku i shkarkoj"
    - "2026-11-16 15:25 Nexhat Tetova: Ani, s'ka dert"
  expected: []
- id: dev-sq-040
  language: sq
  category: act_vs_ignore
  difficulty: easy
  scenario: promise_vs_hedge
  tz: Europe/Belgrade
  messages:
    - "2026-02-19 10:00 Rrezja: shef, i postoj fotot e kuzhines se re sonte"
    - "2026-02-19 10:02 Me: Bon. Zgjedhi ato me drite"
    - "2026-02-19 10:03 Rrezja: ofc 😎"
  expected:
    - {party: "Rrezja", action: "postoj fotot e kuzhines se re", source: 0, due: 2026-02-19, status: waiting}
- id: dev-sq-041
  language: sq
  category: args_required_action
  difficulty: medium
  scenario: accepted_vs_refused_request
  tz: Europe/Tirane
  messages:
    - "2026-01-19 17:18 Dorina Sekretaria: Mund ta ndryshoni daten ne aktin e noterizuar? Vetem nje shifer"
    - "2026-01-19 17:19 Me: Jo, akti i nënshkruar nuk preket"
    - "2026-01-19 17:21 Dorina Sekretaria: As me korrektor?"
    - "2026-01-19 17:27 Me: Sidomos me korrektor"
    - "2026-01-19 17:31 Dorina Sekretaria: E provova 🙈"
  expected: []
- id: dev-sq-042
  language: sq
  category: act_vs_ignore
  difficulty: hard
  scenario: promise_vs_hypothetical
  tz: Europe/Tirane
  messages:
    - "2026-05-12 17:23 Z. Kristaq Prifti: I nderuar, lexova se qeveria do t'i subvencionojë panelet për pensionistët."
    - "2026-05-12 17:29 Me: Kështu thonë çdo vit para zgjedhjeve"
    - "2026-05-12 17:31 Z. Kristaq Prifti: Po të ndodhë vërtet, ndoshta do t'ju trokas në derë."
    - "2026-05-12 17:35 Me: Dera është hapur, zoti Kristaq"
    - "2026-05-12 17:41 Z. Kristaq Prifti: Ju uroj një mbrëmje të qetë."
  expected: []
- id: dev-sq-043
  language: sq
  category: args_deadline
  difficulty: medium
  scenario: relative_vs_calendar_date
  tz: Europe/Tirane
  messages:
    - "2026-10-20 10:09 Ilir Depoja: Katalogun e ri të mentesheve ta nis javës tjetër"
    - "2026-10-20 10:11 Me: Cilën ditë?"
    - "2026-10-20 10:13 Ilir Depoja: Një nga ato pesë që ka java"
    - "2026-10-20 10:17 Me: Shumë i saktë"
  expected:
    - {party: "Ilir Depoja", action: "nis katalogun e ri të mentesheve", source: 0, due: 2026-10-30, status: waiting}
- id: dev-sq-044
  language: sq
  category: args_deadline
  difficulty: easy
  scenario: deadline_vs_other_date
  tz: Europe/Tirane
  messages:
    - "2026-06-19 17:00 Giulia: Ne cfare ore eshte mengjesi te diela?"
    - "2026-06-19 17:02 Me: Nga tetë deri në dhjetë, si çdo ditë"
    - "2026-06-19 17:06 Giulia: Ah bene, mund te fle"
  expected: []
- id: dev-sq-045
  language: sq
  category: lifecycle_update_vs_new
  difficulty: medium
  scenario: new_date_vs_news
  tz: Europe/Tirane
  messages:
    - "2026-01-26 09:01 Ilir Depoja: Pllakat e lisit t'i sjell të mërkurën"
    - "2026-01-26 09:02 Me: Mirë"
    - "2026-01-28 12:14 Ilir Depoja: Kamioni është në Durrës, doganieri në kafe. E premte"
    - "2026-01-30 08:11 Me: Sot, apo jo?"
    - "2026-01-30 08:17 Ilir Depoja: Sot. Mbaroi kafja"
  expected:
    - {party: "Ilir Depoja", action: "sjell pllakat e lisit", source: 0, due: 2026-01-30, status: waiting}
- id: dev-sq-046
  language: sq
  category: args_party
  difficulty: easy
  scenario: asker_vs_doer
  tz: Europe/Tirane
  messages:
    - "2026-11-18 18:15 Teta Lume: Kush e ka bere ate torten me fistik ne vitrine?"
    - "2026-11-18 18:21 Me: Rrezja, vajza e re"
    - "2026-11-18 18:23 Teta Lume: I lumshin duart"
  expected: []
- id: dev-sq-047
  language: sq
  category: args_deadline
  difficulty: medium
  scenario: deadline_vs_other_date
  tz: Europe/Belgrade
  messages:
    - "2026-06-08 16:23 Valoni Zvicër: Na vijme me 10 korrik. A i kryn dyert deri n'fund t'qershorit?"
    - "2026-06-08 16:24 Me: Po, deri n'fund t'muajit i ki t'kryme"
    - "2026-06-08 16:30 Valoni Zvicër: Super, merci"
  expected:
    - {party: me, action: "kryn dyert", source: 0, due: 2026-06-30, status: waiting}
- id: dev-sq-048
  language: sq
  category: lifecycle_completion
  difficulty: medium
  scenario: progress_vs_done
  tz: Europe/Belgrade
  messages:
    - "2026-08-18 09:08 Me: Usta a i vendos 16 panelat te shkolla deri t'enjten?"
    - "2026-08-18 09:12 Usta Ramadani: po bre i vendosi"
    - "2026-08-19 16:18 Usta Ramadani: qe dymbedhjete i kemi qit nalt po na zuni era e s'guxojsha me i lane djemte n'kulm edhe pak ka mete"
    - "2026-08-19 16:19 Me: Mirë ke bo"
  expected:
    - {party: "Usta Ramadani", action: "vendos 16 panelat te shkolla", source: 0, due: 2026-08-20, status: waiting}
- id: dev-sq-049
  language: sq
  category: lifecycle_completion
  difficulty: easy
  scenario: done_vs_unpromised
  tz: Europe/Belgrade
  messages:
    - "2026-07-15 16:22 Rrezja: e kalova provimin e fundit!!! done me fakultet"
    - "2026-07-15 16:23 Me: Urime Rreze!"
    - "2026-07-15 16:24 Beni: bravo"
    - "2026-07-15 16:28 Rrezja: 🥳🥳"
  expected: []
- id: dev-sq-050
  language: sq
  category: lifecycle_completion
  difficulty: easy
  scenario: partial_vs_full_delivery
  tz: Europe/Tirane
  messages:
    - "2026-06-18 09:15 Me: Ma dergon foton e sahatit te ujit sot?"
    - "2026-06-18 09:19 Beni: po"
    - "2026-06-18 11:20 Beni: <Media omitted>"
    - "2026-06-18 11:23 Me: Flm, e mora"
  expected:
    - {party: "Beni", action: "dergon foton e sahatit te ujit", source: 0, due: 2026-06-18, status: done}
- id: dev-sq-051
  language: sq
  category: lifecycle_completion
  difficulty: hard
  scenario: progress_vs_done
  tz: Europe/Tirane
  messages:
    - "2026-10-19 08:01 Me: Beni, rregulloje sot dushin te 5-a. Teta, i hekuros dot perdet deri neser?"
    - "2026-10-19 08:02 Beni: ok"
    - "2026-10-19 08:03 Teta Lume: Po te keqen i hekuros"
    - "2026-10-19 17:09 Giulia: Buonasera, jam nga dhoma 5, dushi tani punon shume mire, Beni erdhi!"
    - "2026-10-19 17:11 Teta Lume: Une sapo e vura hekurin ne prize"
    - "2026-10-19 17:15 Me: Faleminderit të gjithëve"
  expected:
    - {party: "Beni", action: "rregulloje dushin te 5-a", source: 0, due: 2026-10-19, status: done}
    - {party: "Teta Lume", action: "hekuros perdet", source: 0, due: 2026-10-20, status: waiting}
- id: dev-sq-052
  language: sq
  category: args_party
  difficulty: hard
  scenario: volunteer_vs_nobody
  tz: Europe/Tirane
  messages:
    - "2026-06-11 09:06 Dorina Sekretaria: Po ju fus te treve ketu. Duhet vula apostile + kopja e noterizuar"
    - "2026-06-11 09:12 Av. Mirela Hoxha: Apostilen e marr përsipër unë, të martën."
    - "2026-06-11 09:13 Me: Atëherë tjetra më mbetet mua. E bëj sot"
    - "2026-06-11 09:14 Ilir Depoja: Mua pse më futët?"
    - "2026-06-11 09:15 Dorina Sekretaria: Gabim, sorry Ilir"
    - "2026-06-11 15:14 Me: Kopja u noterizua"
  expected:
    - {party: "Av. Mirela Hoxha", action: "marr përsipër apostilen", source: 0, due: 2026-06-16, status: waiting}
    - {party: me, action: "bëj kopjen e noterizuar", source: 0, due: 2026-06-11, status: done}
- id: dev-sq-053
  language: sq
  category: lifecycle_update_vs_new
  difficulty: hard
  scenario: new_date_accepted_vs_refused
  tz: Europe/Skopje
  messages:
    - "2026-03-10 08:22 Nexhat Tetova: Miellin ta bie nesër"
    - "2026-03-10 08:25 Me: Ok"
    - "2026-03-11 07:00 Nexhat Tetova: A ban të shtunën? Kombi s'po ndez"
    - "2026-03-11 07:04 Me: S'ban, kam 30 tepsi për të premten"
    - "2026-03-11 07:07 Nexhat Tetova: Uh. Të enjten atëherë, me kerrin e vllaut"
    - "2026-03-11 07:13 Me: Ajo ban"
  expected:
    - {party: "Nexhat Tetova", action: "bie miellin", source: 0, due: 2026-03-12, status: waiting}
- id: dev-sq-054
  language: sq
  category: args_party
  difficulty: easy
  scenario: asker_vs_doer
  tz: Europe/Tirane
  messages:
    - "2026-11-05 16:11 Giulia: Kush ben fatura per grupi?"
    - "2026-11-05 16:14 Me: Unë. Do ta bëj sot"
    - "2026-11-05 16:18 Giulia: Perfetto grazie"
  expected:
    - {party: me, action: "bëj faturën për grupin", source: 1, due: 2026-11-05, status: waiting}
- id: dev-sq-055
  language: sq
  category: lifecycle_update_vs_new
  difficulty: hard
  scenario: cancelled_vs_postponed
  tz: Europe/Tirane
  messages:
    - "2026-06-22 10:18 Me: Të enjten të dërgoj fotot e dhomave, të premten çmimet e sezonit"
    - "2026-06-22 10:22 Giulia: Va bene"
    - "2026-06-24 09:19 Giulia: Scusa, cmimet mund sot? Kam mbledhje. Foto nuk duhen me, mora nga Instagram"
    - "2026-06-24 09:20 Me: Mirë, çmimet i ke sot"
  expected:
    - {party: me, action: "dërgoj fotot e dhomave", source: 0, due: 2026-06-25, status: cancelled}
    - {party: me, action: "dërgoj çmimet e sezonit", source: 0, due: 2026-06-24, status: waiting}
- id: dev-sq-056
  language: sq
  category: args_party
  difficulty: hard
  scenario: own_vs_outside_party
  tz: Europe/Belgrade
  messages:
    - "2026-03-09 19:12 Valoni Zvicër: Paret per kuzhine nuk t'i qoj une, t'i bjen baba n'dore t'enjten, ia kam lane atij"
    - "2026-03-09 19:15 Me: A e din ai?"
    - "2026-03-09 19:19 Valoni Zvicër: Genau, sot fola, tha po ia qoj t'enjten pa tjeter"
    - "2026-03-09 19:22 Me: N'rregull, e pres bacen Sefe"
  expected:
    - {party: third_party, action: "baba bjen paret per kuzhine", source: 0, due: 2026-03-12, status: waiting}
- id: dev-sq-057
  language: sq
  category: lifecycle_completion
  difficulty: medium
  scenario: done_vs_unpromised
  tz: Europe/Tirane
  messages:
    - "2026-05-11 18:05 Ilir Depoja: Mbaroi inventari. Tre ditë. Më dolën dy vida tepër"
    - "2026-05-11 18:11 Me: Urime, ç'do bësh me to?"
    - "2026-05-11 18:13 Ilir Depoja: I kam vënë në kasafortë"
  expected: []
- id: dev-sq-058
  language: sq
  category: lifecycle_update_vs_new
  difficulty: hard
  scenario: new_date_vs_news
  tz: Europe/Tirane
  messages:
    - "2026-01-30 18:11 Teta Lume: Thashe mos e beja nje darke per pervjetorin ne maj, po tani them ne shtator"
    - "2026-01-30 18:14 Me: Si te duash teta"
    - "2026-01-30 18:16 Teta Lume: Ose hic fare se Fatosi sdo zhurme"
    - "2026-01-30 18:18 Me: Vendosni njehere ju te dy"
    - "2026-01-30 18:24 Teta Lume: 45 vjet skemi vendosur gje 😂"
  expected: []
- id: dev-sq-059
  language: sq
  category: args_required_action
  difficulty: hard
  scenario: offer_vs_remark
  tz: Europe/Tirane
  messages:
    - "2026-07-13 13:08 Av. Mirela Hoxha: Në faqen 4 keni shkruar \"shitësi\" aty ku origjinali thotë \"blerësi\"."
    - "2026-07-13 13:11 Me: O Zot."
    - "2026-07-13 13:15 Av. Mirela Hoxha: Gjyqi është të enjten. Ç'propozoni?"
    - "2026-07-13 13:18 Me: Nesër e keni faqen të ndrequr"
    - "2026-07-13 13:24 Av. Mirela Hoxha: Mirë. Pjesa tjetër ishte e pagabuar."
  expected:
    - {party: me, action: "ndreq faqen 4", source: 3, due: 2026-07-14, status: waiting}
- id: dev-sq-060
  language: sq
  category: lifecycle_update_vs_new
  difficulty: easy
  scenario: cancelled_vs_postponed
  tz: Europe/Tirane
  messages:
    - "2026-01-19 14:08 Dorina Sekretaria: Porosi: nje torte per 20 veta per te enjten, mundeni?"
    - "2026-01-19 14:09 Me: Po, e bëjmë"
    - "2026-01-20 09:22 Dorina Sekretaria: Anulojeni torten, kolegia dha doreheqjen 😬"
    - "2026-01-20 09:28 Me: U anulua"
  expected:
    - {party: me, action: "bëjmë torte per 20 veta", source: 0, due: 2026-01-22, status: cancelled}
- id: dev-sq-061
  language: sq
  category: args_required_action
  difficulty: medium
  scenario: one_vs_two_actions
  tz: Europe/Tirane
  messages:
    - "2026-10-20 09:21 Enkeleda BKT: Do t'ju duhet ekstrakti i QKB-së, vërtetimi tatimor dhe kontrata e qirasë. A mund t'i paraqisni deri të hënën?"
    - "2026-10-20 09:22 Me: Po, i sjell të gjitha bashkë"
    - "2026-10-20 09:23 Enkeleda BKT: Ju presim te sporteli 4."
  expected:
    - {party: me, action: "sjell ekstraktin e QKB-së, vërtetimin tatimor dhe kontratën e qirasë", source: 0, due: 2026-10-26, status: waiting}
- id: dev-sq-062
  language: sq
  category: args_deadline
  difficulty: easy
  scenario: status_question_vs_request
  tz: Europe/Tirane
  messages:
    - "2026-10-13 14:05 Me: Kur i lan qilimat e korridorit?"
    - "2026-10-13 14:06 Beni: neser"
    - "2026-10-13 14:12 Me: Mire, se eshte dhe diell"
  expected:
    - {party: "Beni", action: "lan qilimat e korridorit", source: 1, due: 2026-10-14, status: waiting}
- id: dev-sq-063
  language: sq
  category: args_deadline
  difficulty: hard
  scenario: deadline_vs_other_date
  tz: Europe/Tirane
  messages:
    - "2026-11-19 13:10 Dorina Sekretaria: Na duhen 200 petifure, pritja eshte per Diten e Flamurit"
    - "2026-11-19 13:11 Me: Jua sjell një ditë para festës, që të jenë të freskëta"
    - "2026-11-19 13:13 Dorina Sekretaria: Ok. Une jam me leje deri dt 24"
  expected:
    - {party: me, action: "sjell 200 petifure", source: 1, due: 2026-11-27, status: waiting}
- id: dev-sq-064
  language: sq
  category: args_deadline
  difficulty: hard
  scenario: deadline_vs_other_date
  tz: Europe/Belgrade
  messages:
    - "2026-02-02 07:22 Usta Ramadani: kqyr t'marten jam n'Gjilan t'merkuren e kam ni kulm n'Ferizaj kshtu qe kabllot t'i shtroj t'enjten jo jo prit t'enjten e kam mjekun t'premten t'i shtroj qashtu shkruje"
    - "2026-02-02 07:25 Me: E shkrova"
    - "2026-02-02 07:26 Usta Ramadani: hajt ditën e mirë"
  expected:
    - {party: "Usta Ramadani", action: "shtroj kabllot", source: 0, due: 2026-02-06, status: waiting}
- id: dev-sq-065
  language: sq
  category: args_party
  difficulty: hard
  scenario: outside_party_vs_gossip
  tz: Europe/Skopje
  messages:
    - "2026-06-16 20:05 Nexhat Tetova: Kushëriri i ka thanë dajës që do t'ia shesë traktorin deri të dielën"
    - "2026-06-16 20:07 Me: E ti çka ke aty?"
    - "2026-06-16 20:10 Nexhat Tetova: Kurgjo, veç po i kqyri kah hahen"
    - "2026-06-16 20:14 Me: Rri larg"
  expected: []
- id: dev-sq-066
  language: sq
  category: args_required_action
  difficulty: easy
  scenario: action_vs_information
  tz: Europe/Tirane
  messages:
    - "2026-10-20 15:09 Valoni Zvicër: Qysh i thojne shqip Wechselrichter?"
    - "2026-10-20 15:10 Me: Inverter i thojmë krejt"
    - "2026-10-20 15:16 Valoni Zvicër: Haha e une tu e kerku n'fjalor"
  expected: []
- id: dev-sq-067
  language: sq
  category: act_vs_ignore
  difficulty: hard
  scenario: accepted_vs_ignored_request
  tz: Europe/Tirane
  messages:
    - "2026-06-22 12:00 Dorina Sekretaria: Pls 14 faqe perkthim per neser, e di qe eshte cmenduri"
    - "2026-06-22 12:03 Me: Dorina, kam dy diploma dhe një vendim gjykate përpara"
    - "2026-06-22 12:09 Dorina Sekretaria: Po me heq shefi nga puna"
    - "2026-06-22 12:13 Me: Uf. Hajde, s'po fle sonte"
    - "2026-06-22 12:15 Dorina Sekretaria: Te kam xhan"
  expected:
    - {party: me, action: "perkthim 14 faqe", source: 0, due: 2026-06-23, status: waiting}
- id: dev-sq-068
  language: sq
  category: args_party
  difficulty: medium
  scenario: volunteer_vs_nobody
  tz: Europe/Tirane
  messages:
    - "2026-06-13 10:08 Me: Do ishte mirë ta lyente dikush kangjellën e ballkonit"
    - "2026-06-13 10:09 Ilir Depoja: Do ishte mirë të fitonte dhe Tirana kampionatin"
    - "2026-06-13 10:13 Beni: haha"
    - "2026-06-13 10:14 Me: E mora vesh, asnjëri"
  expected: []
- id: dev-sq-069
  language: sq
  category: args_deadline
  difficulty: hard
  scenario: promise_vs_forecast
  tz: Europe/Tirane
  messages:
    - "2026-06-19 14:19 Z. Kristaq Prifti: Sipas llogarive tuaja, kur e shlyen veten impianti?"
    - "2026-06-19 14:21 Me: Për rreth gjashtë vjet. Nga prilli do të prodhojë më shumë se ç'harxhoni"
    - "2026-06-19 14:22 Z. Kristaq Prifti: Do të jem tetëdhjetë e katër vjeç."
    - "2026-06-19 14:28 Me: Dhe pa faturë dritash"
  expected: []
- id: dev-sq-070
  language: sq
  category: args_party
  difficulty: easy
  scenario: own_vs_outside_party
  tz: Europe/Skopje
  messages:
    - "2026-06-08 10:19 Nexhat Tetova: Arrat për bakllava t'i bie unë të mërkurën"
    - "2026-06-08 10:25 Me: Njëzet kile, si herën e kaluar"
    - "2026-06-10 11:04 Nexhat Tetova: I lashë te dera mbrapa"
    - "2026-06-10 11:05 Me: I mora, flm"
  expected:
    - {party: "Nexhat Tetova", action: "bie arrat për bakllava", source: 0, due: 2026-06-10, status: done}
- id: dev-sq-071
  language: sq
  category: act_vs_ignore
  difficulty: medium
  scenario: promise_vs_pleasantry
  tz: Europe/Tirane
  messages:
    - "2026-06-09 11:10 Teta Lume: Te keqen teta, sa u lodhe me ate dasmen"
    - "2026-06-09 11:11 Me: U lodha po doli mire"
    - "2026-06-09 11:17 Teta Lume: Te shtunen te sjell une nje kavanoz gliko arre, e kam bere vete"
    - "2026-06-09 11:23 Me: Ti me llaston"
    - "2026-06-09 11:24 Teta Lume: Po ke kam tjeter"
  expected:
    - {party: "Teta Lume", action: "sjell nje kavanoz gliko arre", source: 2, due: 2026-06-13, status: waiting}
- id: dev-sq-072
  language: sq
  category: lifecycle_update_vs_new
  difficulty: easy
  scenario: new_date_accepted_vs_refused
  tz: Europe/Tirane
  messages:
    - "2026-01-28 09:00 Me: Beni, e pret barin te premten?"
    - "2026-01-28 09:01 Beni: po"
    - "2026-01-29 18:04 Me: Te premten ka shi. Beje te shtunen"
    - "2026-01-29 18:05 Beni: ok"
  expected:
    - {party: "Beni", action: "pret barin", source: 0, due: 2026-01-31, status: waiting}
- id: dev-sq-073
  language: sq
  category: lifecycle_completion
  difficulty: hard
  scenario: partial_vs_full_delivery
  tz: Europe/Tirane
  messages:
    - "2026-05-13 09:00 Dorina Sekretaria: Do ju sjell pasaportat e te tre ortakeve deri te premten"
    - "2026-05-13 09:06 Me: Në rregull"
    - "2026-05-14 14:19 Dorina Sekretaria: I lashe ne recepsion, u be ✅"
    - "2026-05-14 14:20 Me: Këtu janë vetëm dy"
    - "2026-05-14 14:24 Dorina Sekretaria: Ah po, e Arbenit eshte ne ambasade. Vjen dhe ajo"
  expected:
    - {party: "Dorina Sekretaria", action: "sjell pasaportat e te tre ortakeve", source: 0, due: 2026-05-15, status: waiting}
- id: dev-sq-074
  language: sq
  category: act_vs_ignore
  difficulty: easy
  scenario: promise_vs_pleasantry
  tz: Europe/Tirane
  messages:
    - "2026-10-12 09:02 Av. Mirela Hoxha: Mirëmëngjes. Prokurën e nënshkruar do t'jua sjell nesër."
    - "2026-10-12 09:03 Me: Shumë mirë, jemi hapur nga ora tetë"
    - "2026-10-12 09:04 Av. Mirela Hoxha: Faleminderit."
  expected:
    - {party: "Av. Mirela Hoxha", action: "sjell prokurën e nënshkruar", source: 0, due: 2026-10-13, status: waiting}
- id: dev-sq-075
  language: sq
  category: lifecycle_completion
  difficulty: easy
  scenario: implied_vs_stated_done
  tz: Europe/Tirane
  messages:
    - "2026-02-02 12:24 Z. Kristaq Prifti: Pagesën për përkthimin do ta kryej nesër në mëngjes."
    - "2026-02-02 12:25 Me: Faleminderit"
    - "2026-02-03 10:20 Z. Kristaq Prifti: Pagesa u krye. Mandatin e ruaj për çdo rast."
  expected:
    - {party: "Z. Kristaq Prifti", action: "kryej pagesën për përkthimin", source: 0, due: 2026-02-03, status: done}
- id: dev-sq-076
  language: sq
  category: args_party
  difficulty: medium
  scenario: volunteer_vs_nobody
  tz: Europe/Belgrade
  messages:
    - "2026-01-23 08:12 Me: Kush po shkon neser me i marre masat n'Fushe Kosove?"
    - "2026-01-23 08:13 Usta Ramadani: une nuk muj se e kam synetine e nipit krejt familja vijne"
    - "2026-01-23 08:14 Beni: jo"
    - "2026-01-23 08:17 Rrezja: shkoj une, veq ma qo lokacionin"
    - "2026-01-23 08:23 Me: <Media omitted>"
    - "2026-01-23 08:26 Rrezja: 👍"
  expected:
    - {party: "Rrezja", action: "marre masat n'Fushe Kosove", source: 0, due: 2026-01-24, status: waiting}
- id: dev-sq-077
  language: sq
  category: lifecycle_update_vs_new
  difficulty: easy
  scenario: new_date_vs_second_item
  tz: Europe/Tirane
  messages:
    - "2026-05-12 10:17 Me: Ofertën jua dërgoj nesër, zoti Kristaq"
    - "2026-05-12 10:18 Z. Kristaq Prifti: Ju falënderoj."
    - "2026-05-13 17:15 Me: Më falni, më mungon një çmim. Do ta keni të premten"
    - "2026-05-13 17:16 Z. Kristaq Prifti: Nuk ka asnjë ngut."
  expected:
    - {party: me, action: "dërgoj ofertën", source: 0, due: 2026-05-15, status: waiting}
- id: dev-sq-078
  language: sq
  category: args_party
  difficulty: easy
  scenario: asker_vs_doer
  tz: Europe/Tirane
  messages:
    - "2026-03-10 08:11 Me: Beni, i merr ti turistet ne aeroport neser?"
    - "2026-03-10 08:12 Beni: po"
    - "2026-03-10 08:14 Me: Jane kater, me valixhe"
    - "2026-03-10 08:18 Beni: ok"
  expected:
    - {party: "Beni", action: "merr turistet ne aeroport", source: 0, due: 2026-03-11, status: waiting}
- id: dev-sq-079
  language: sq
  category: lifecycle_update_vs_new
  difficulty: medium
  scenario: new_date_vs_news
  tz: Europe/Tirane
  messages:
    - "2026-05-13 11:15 Enkeleda BKT: Kolegët e Qendrës së Kartave do t'jua instalojnë POS-in të hënën."
    - "2026-05-13 11:21 Me: Mirë"
    - "2026-05-15 10:14 Enkeleda BKT: Ju informoj se instalimi nga ana e tyre është riplanifikuar për të mërkurën."
    - "2026-05-15 10:15 Me: Po më ikin klientët pa paguar me kartë"
    - "2026-05-15 10:17 Enkeleda BKT: Ju kërkojmë ndjesë."
  expected:
    - {party: third_party, action: "Qendra e Kartave instalon POS-in", source: 0, due: 2026-05-20, status: waiting}
- id: dev-sq-080
  language: sq
  category: args_required_action
  difficulty: easy
  scenario: action_vs_information
  tz: Europe/Tirane
  messages:
    - "2026-10-14 11:19 Ilir Depoja: Ta dërgoj sot listën e çmimeve të MDF-së"
    - "2026-10-14 11:20 Me: Dakord"
    - "2026-10-14 16:01 Ilir Depoja: <Media omitted>"
    - "2026-10-14 16:03 Ilir Depoja: Lexoje ulur"
  expected:
    - {party: "Ilir Depoja", action: "dërgoj listën e çmimeve të MDF-së", source: 0, due: 2026-10-14, status: done}
- id: dev-sq-081
  language: sq
  category: act_vs_ignore
  difficulty: hard
  scenario: promise_vs_sarcasm
  tz: Europe/Tirane
  messages:
    - "2026-02-19 14:01 Me: Ilir, ma jep mallin me pagesë pas gjashtë muajsh?"
    - "2026-02-19 14:07 Ilir Depoja: Posi. Të jap dhe çelësat e depos, dhe makinën, dhe vjehrrën bonus"
    - "2026-02-19 14:08 Me: Vjehrrën mbaje"
    - "2026-02-19 14:09 Ilir Depoja: E dija që aty do ngecte pazari"
  expected: []
- id: dev-sq-082
  language: sq
  category: lifecycle_completion
  difficulty: hard
  scenario: implied_vs_stated_done
  tz: Europe/Tirane
  messages:
    - "2026-11-02 11:11 Av. Mirela Hoxha: Do t'ju kthej shumën që paguat tepër për taksën, deri të mërkurën."
    - "2026-11-02 11:13 Me: Faleminderit, 4.500 lekë ishin"
    - "2026-11-04 10:01 Me: Nuk shoh gjë në llogari"
    - "2026-11-04 10:03 Av. Mirela Hoxha: Kontrolloni llogarinë e biznesit, jo atë personalen."
    - "2026-11-04 10:05 Me: Një minutë"
    - "2026-11-04 10:09 Me: Keni të drejtë, qenkan aty që dje"
    - "2026-11-04 10:10 Av. Mirela Hoxha: Si zakonisht."
  expected:
    - {party: "Av. Mirela Hoxha", action: "kthej shumën që paguat tepër", source: 0, due: 2026-11-04, status: done}
- id: dev-sq-083
  language: sq
  category: args_required_action
  difficulty: hard
  scenario: action_vs_information
  tz: Europe/Tirane
  messages:
    - "2026-05-16 09:22 Teta Lume: Po ate revanine si e ben qe te del aq e bute"
    - "2026-05-16 09:24 Me: I rreh vezet dhjete minuta, e pjek, pastaj i hedh sherbetin te ftohte dhe e le gjithe naten"
    - "2026-05-16 09:28 Teta Lume: Ua une ia hidhja te nxehte"
    - "2026-05-16 09:29 Me: Ja ku qenka"
  expected: []
- id: dev-sq-084
  language: sq
  category: lifecycle_update_vs_new
  difficulty: hard
  scenario: new_date_vs_second_item
  tz: Europe/Tirane
  messages:
    - "2026-11-19 12:16 Av. Mirela Hoxha: Draftin e marrëveshjes do t'jua nis të hënën."
    - "2026-11-19 12:19 Me: Dakord"
    - "2026-11-23 16:05 Av. Mirela Hoxha: <Media omitted>"
    - "2026-11-23 16:06 Av. Mirela Hoxha: Ky është drafti. Anekset financiare, për të cilat nuk kishim folur, do t'i hartoj deri të enjten."
    - "2026-11-23 16:07 Me: E mora, faleminderit"
  expected:
    - {party: "Av. Mirela Hoxha", action: "nis draftin e marrëveshjes", source: 0, due: 2026-11-23, status: done}
    - {party: "Av. Mirela Hoxha", action: "hartoj anekset financiare", source: 3, due: 2026-11-26, status: waiting}
- id: dev-sq-085
  language: sq
  category: lifecycle_completion
  difficulty: hard
  scenario: implied_vs_stated_done
  tz: Europe/Belgrade
  messages:
    - "2026-06-02 13:15 Valoni Zvicër: Ta boj ni vleresim n'Google sonte, e ki meritu"
    - "2026-06-02 13:21 Me: Flm Valon"
    - "2026-06-03 08:08 Me: \"Schreiner ma i miri prej Prishtine n'Zürich\" hahaha tash e lexova"
    - "2026-06-03 08:09 Valoni Zvicër: Pese yje, se gjashte s'kishte"
  expected:
    - {party: "Valoni Zvicër", action: "boj ni vleresim n'Google", source: 0, due: 2026-06-02, status: done}
- id: dev-sq-086
  language: sq
  category: args_party
  difficulty: medium
  scenario: own_vs_outside_party
  tz: Europe/Tirane
  messages:
    - "2026-06-16 12:23 Z. Kristaq Prifti: A ka ndonjë të re për lidhjen e matësit?"
    - "2026-06-16 12:24 Me: Po. OSHEE-ja më konfirmoi me shkrim që do ta vendosë të hënën"
    - "2026-06-16 12:28 Z. Kristaq Prifti: Pra nuk varet më nga ju."
    - "2026-06-16 12:29 Me: Jo, tani është në dorë të tyre"
  expected:
    - {party: third_party, action: "OSHEE-ja vendos matësin", source: 1, due: 2026-06-22, status: waiting}
- id: dev-sq-087
  language: sq
  category: args_required_action
  difficulty: easy
  scenario: offer_vs_remark
  tz: Europe/Tirane
  messages:
    - "2026-11-19 12:13 Teta Lume: Karrigia qe me bere po luan nga nje kembe"
    - "2026-11-19 12:14 Me: Do ta ngjis prape teta, mos u ul aty"
    - "2026-11-19 12:17 Teta Lume: Mire te keqen"
  expected:
    - {party: me, action: "ngjis karrigen", source: 1, due: null, status: waiting}
- id: dev-sq-088
  language: sq
  category: args_deadline
  difficulty: easy
  scenario: status_question_vs_request
  tz: Europe/Tirane
  messages:
    - "2026-10-19 11:15 Z. Kristaq Prifti: Kur mund ta pres bibliotekën?"
    - "2026-10-19 11:21 Me: Do t'jua montoj të enjten"
    - "2026-10-19 11:24 Z. Kristaq Prifti: Shkëlqyeshëm. Librat presin në kuti."
  expected:
    - {party: me, action: "montoj bibliotekën", source: 1, due: 2026-10-22, status: waiting}
- id: dev-sq-089
  language: sq
  category: lifecycle_update_vs_new
  difficulty: easy
  scenario: new_date_vs_news
  tz: Europe/Belgrade
  messages:
    - "2026-10-15 19:09 Rrezja: koncerti u shty per t'shtunen 😭"
    - "2026-10-15 19:15 Me: Ma mirë, s'punon t'nesërmen"
    - "2026-10-15 19:16 Rrezja: true"
  expected: []
- id: dev-sq-090
  language: sq
  category: act_vs_ignore
  difficulty: medium
  scenario: offer_vs_remark
  tz: Europe/Belgrade
  messages:
    - "2026-10-14 08:20 Usta Ramadani: o mjeshter qe sa dite po du me t'thane ajo sharra jote po qet tym nuk osht mire ashtu une t'premten vi e ia ndrroj brushat se perndryshe ka me t'u djeg motori e ani qka"
    - "2026-10-14 08:21 Me: Hajt se po m'kryen punë"
    - "2026-10-14 08:25 Usta Ramadani: s'ka lidhje bre"
  expected:
    - {party: "Usta Ramadani", action: "ndrroj brushat e sharres", source: 0, due: 2026-10-16, status: waiting}
- id: dev-sq-091
  language: sq
  category: lifecycle_completion
  difficulty: hard
  scenario: progress_vs_done
  tz: Europe/Belgrade
  messages:
    - "2026-10-21 09:04 Me: KEDS-i m'tha qe pelqimin per shpine tande e leshon deri t'hanen"
    - "2026-10-21 09:05 Valoni Zvicër: Endlich"
    - "2026-10-23 12:10 Valoni Zvicër: A ka najsen"
    - "2026-10-23 12:11 Me: Thojne osht gati, veq nenshkrimi i drejtorit ka mete"
    - "2026-10-23 12:12 Valoni Zvicër: Pra u kry?"
    - "2026-10-23 12:13 Me: Jo hala. Pa nenshkrim s'e japin"
    - "2026-10-23 12:14 Valoni Zvicër: Ktu kjo zgjat dy dite"
    - "2026-10-23 12:18 Me: Ktu jemi ktu"
  expected:
    - {party: third_party, action: "KEDS-i leshon pelqimin", source: 0, due: 2026-10-26, status: waiting}
- id: dev-sq-092
  language: sq
  category: args_deadline
  difficulty: easy
  scenario: relative_vs_calendar_date
  tz: Europe/Tirane
  messages:
    - "2026-10-14 09:12 Enkeleda BKT: Përshëndetje, kontratën e kredisë do t'jua dërgoj më 22 tetor."
    - "2026-10-14 09:14 Me: Në rregull, faleminderit"
    - "2026-10-14 09:17 Enkeleda BKT: Ju faleminderit për bashkëpunimin."
  expected:
    - {party: "Enkeleda BKT", action: "dërgoj kontratën e kredisë", source: 0, due: 2026-10-22, status: waiting}
- id: dev-sq-093
  language: sq
  category: args_required_action
  difficulty: easy
  scenario: accepted_vs_ignored_request
  tz: Europe/Tirane
  messages:
    - "2026-10-12 08:20 Me: Rreze, a i ndërron sot çarçafët te dhoma 3?"
    - "2026-10-12 08:24 Rrezja: po, i ndrroj"
    - "2026-10-12 08:28 Me: Flm"
  expected:
    - {party: "Rrezja", action: "ndërron çarçafët te dhoma 3", source: 0, due: 2026-10-12, status: waiting}
- id: dev-sq-094
  language: sq
  category: act_vs_ignore
  difficulty: medium
  scenario: promise_vs_hypothetical
  tz: Europe/Belgrade
  messages:
    - "2026-10-23 20:07 Valoni Zvicër: Hallo daje, qysh jeni? Po menoj me i qit panelat edhe te shpija e vjeter naj dite"
    - "2026-10-23 20:11 Me: Mirë jemi. A po don ofertë?"
    - "2026-10-23 20:14 Valoni Zvicër: Jo hala, vetem ide. Mal schauen qysh po shkon puna ktu"
    - "2026-10-23 20:17 Me: Kur t'vendosish, ktu jam"
  expected: []
- id: dev-sq-095
  language: sq
  category: act_vs_ignore
  difficulty: easy
  scenario: promise_vs_pleasantry
  tz: Europe/Tirane
  messages:
    - "2026-08-23 11:17 Giulia: Buongiorno! La camera ishte shume bukur, dhe mengjesi mamma mia"
    - "2026-08-23 11:23 Me: Faleminderit Giulia, na gëzove"
    - "2026-08-23 11:27 Giulia: Berati eshte ne zemer time"
    - "2026-08-23 11:28 Me: Rrugë të mbarë!"
  expected: []
