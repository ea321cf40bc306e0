# Everyone here is invented. Model-written and model-labelled, without running the engine.
- id: test-sr-talk-01
  language: sr
  category: act_vs_ignore
  difficulty: easy
  scenario: small_talk
  tz: Europe/Belgrade
  messages:
    - "2026-01-17 11:20 Ceca Drugarica: jel znas koga sam srela na Kalenicu"
    - "2026-01-17 11:21 Me: koga"
    - "2026-01-17 11:22 Ceca Drugarica: Sonju iz cetvrtog dva"
    - "2026-01-17 11:23 Me: ne!! kako izgleda"
    - "2026-01-17 11:24 Ceca Drugarica: isto. bezobrazno isto"
    - "2026-01-17 11:24 Me: mrzim je"
    - "2026-01-17 11:24 Ceca Drugarica: 😂"
    - "2026-01-17 11:24 Ceca Drugarica: ima troje dece i trci maratone"
    - "2026-01-17 11:25 Me: sad je mrzim jos vise"
    - "2026-01-17 11:26 Ceca Drugarica: pitala za tebe"
    - "2026-01-17 11:27 Me: sta si rekla"
    - "2026-01-17 11:28 Ceca Drugarica: da si biznismenka"
    - "2026-01-17 11:28 Me: imam dve stolice i fen"
    - "2026-01-17 11:29 Ceca Drugarica: to je imperija"
    - "2026-01-17 11:30 Me: jel se udala za onog Bokija"
    - "2026-01-17 11:30 Ceca Drugarica: ma kakvi, za nekog Holandjanina"
    - "2026-01-17 11:31 Me: a Boki?"
    - "2026-01-17 11:31 Ceca Drugarica: celav, drzi perionicu"
    - "2026-01-17 11:32 Me: a kakvu je kosu imao"
    - "2026-01-17 11:33 Ceca Drugarica: ceo razred je uzdisao"
    - "2026-01-17 11:34 Me: ti najvise"
    - "2026-01-17 11:34 Ceca Drugarica: ne secam se toga"
    - "2026-01-17 11:35 Me: imam spomenar kao dokaz"
    - "2026-01-17 11:35 Ceca Drugarica: izdajice"
    - "2026-01-17 11:35 Me: 😘"
  expected: []

- id: test-sr-talk-02
  language: sr
  category: act_vs_ignore
  difficulty: easy
  scenario: small_talk
  tz: Europe/Belgrade
  messages:
    - "2026-10-25 09:05 Ћале: Пече се"
    - "2026-10-25 09:05 Me: Већ? Колико казана"
    - "2026-10-25 09:06 Ћале: Трећи од јутрос"
    - "2026-10-25 09:06 Me: Каква је"
    - "2026-10-25 09:06 Ћале: Мека. Шљива била слатка"
    - "2026-10-25 09:06 Me: Ко је све ту"
    - "2026-10-25 09:06 Ћале: Стриц, Мића и пола села"
    - "2026-10-25 09:07 Me: Помажу?"
    - "2026-10-25 09:07 Ћале: Дегустирају"
    - "2026-10-25 09:08 Me: 😂"
    - "2026-10-25 09:09 Ћале: Стриц већ пева"
    - "2026-10-25 09:09 Me: У девет ујутру"
    - "2026-10-25 09:10 Ћале: Померао се сат па му је десет"
    - "2026-10-25 09:10 Me: Онда у реду"
    - "2026-10-25 09:10 Ћале: <Media omitted>"
    - "2026-10-25 09:11 Me: Јел то Жућа спава уз казан"
    - "2026-10-25 09:11 Ћале: Он је главни технолог"
    - "2026-10-25 09:12 Me: Колико гради"
    - "2026-10-25 09:12 Ћале: Деветнаест"
    - "2026-10-25 09:12 Me: Мама шта каже"
    - "2026-10-25 09:13 Ћале: Да смрдим на комину"
    - "2026-10-25 09:14 Me: Има право"
    - "2026-10-25 09:15 Ћале: Четрдесет година има право"
    - "2026-10-25 09:16 Me: Недостаје ми тај мирис"
    - "2026-10-25 09:17 Ћале: Знам сине"
  expected: []

- id: test-sr-talk-03
  language: sr
  category: act_vs_ignore
  difficulty: easy
  scenario: small_talk
  tz: Europe/Belgrade
  messages:
    - "2026-03-19 22:40 Deki Basket: ne mogu da verujem"
    - "2026-03-19 22:41 Me: ni ja"
    - "2026-03-19 22:42 Deki Basket: plus 14 u trecoj"
    - "2026-03-19 22:43 Me: i onda pet minuta bez kosa"
    - "2026-03-19 22:44 Deki Basket: ko da je poklopac na obrucu"
    - "2026-03-19 22:45 Me: slobodna bacanja 11 od 22"
    - "2026-03-19 22:46 Deki Basket: moj klinac sutira bolje"
    - "2026-03-19 22:46 Me: a ima 9 godina"
    - "2026-03-19 22:47 Deki Basket: osam"
    - "2026-03-19 22:48 Me: bio si u hali?"
    - "2026-03-19 22:49 Deki Basket: bio, nemam glas"
    - "2026-03-19 22:50 Me: atmosfera je na tv bila ludilo"
    - "2026-03-19 22:50 Deki Basket: jedino to i valja"
    - "2026-03-19 22:51 Me: onaj novi plej nije los"
    - "2026-03-19 22:51 Deki Basket: kad ne gubi lopte"
    - "2026-03-19 22:52 Me: mlad je"
    - "2026-03-19 22:53 Deki Basket: svi su mladi samo mi starimo"
    - "2026-03-19 22:53 Me: filozof"
    - "2026-03-19 22:54 Deki Basket: u autobusu svi cute ko na sahrani"
    - "2026-03-19 22:54 Me: ima jos pet kola"
    - "2026-03-19 22:54 Deki Basket: matematika je tu"
    - "2026-03-19 22:55 Me: matematika je uvek tu"
    - "2026-03-19 22:56 Deki Basket: zasto ja ovo sebi radim"
    - "2026-03-19 22:56 Me: od 1992"
    - "2026-03-19 22:57 Deki Basket: laku noc 😞"
  expected: []

- id: test-sr-talk-04
  language: sr
  category: act_vs_ignore
  difficulty: easy
  scenario: small_talk
  tz: Europe/Belgrade
  messages:
    - "2026-04-15 16:10 Ljubica Vojvodina: Procvetala repica, sve se žuti do Sombora"
    - "2026-04-15 16:11 Me: Jao divota"
    - "2026-04-15 16:11 Ljubica Vojvodina: <Media omitted>"
    - "2026-04-15 16:11 Me: Kao razglednica"
    - "2026-04-15 16:11 Ljubica Vojvodina: Staju ljudi kolima pa se slikaju"
    - "2026-04-15 16:11 Me: I gaze čoveku njivu"
    - "2026-04-15 16:12 Ljubica Vojvodina: Ta naravno"
    - "2026-04-15 16:13 Me: Kako su rode"
    - "2026-04-15 16:14 Ljubica Vojvodina: Vratile se, na istu banderu"
    - "2026-04-15 16:15 Me: Isti par?"
    - "2026-04-15 16:16 Ljubica Vojvodina: Ko će ga znati, ne predstavljaju se"
    - "2026-04-15 16:17 Me: 😄"
    - "2026-04-15 16:17 Ljubica Vojvodina: Kod vas?"
    - "2026-04-15 16:17 Me: Kopaju ulicu treći put"
    - "2026-04-15 16:18 Ljubica Vojvodina: Šta traže"
    - "2026-04-15 16:19 Me: Mislim da su zaboravili"
    - "2026-04-15 16:20 Ljubica Vojvodina: Kod nas je najveći događaj što je Pišta kupio trotinet"
    - "2026-04-15 16:20 Me: Koliko on ima godina"
    - "2026-04-15 16:21 Ljubica Vojvodina: Sedamdeset tri"
    - "2026-04-15 16:22 Me: Car"
    - "2026-04-15 16:22 Ljubica Vojvodina: Vozi lagano, sve ga pešaci obilaze"
    - "2026-04-15 16:23 Me: Vojvođanski"
    - "2026-04-15 16:24 Ljubica Vojvodina: Ta di bi žurio"
    - "2026-04-15 16:25 Me: Zavidim vam"
    - "2026-04-15 16:26 Ljubica Vojvodina: Imaš i na čemu"
  expected: []

- id: test-sr-talk-05
  language: sr
  category: act_vs_ignore
  difficulty: easy
  scenario: small_talk
  tz: Europe/Belgrade
  messages:
    - "2026-01-12 08:10 Mina Koleginica: prvi radni dan, ne secam se sifre"
    - "2026-01-12 08:11 Me: ja se ne secam cime se bavimo"
    - "2026-01-12 08:12 Mina Koleginica: haha"
    - "2026-01-12 08:13 Mina Koleginica: koliko si se ugojila"
    - "2026-01-12 08:14 Me: ne merim se iz principa"
    - "2026-01-12 08:14 Mina Koleginica: ja tri kile ruske salate"
    - "2026-01-12 08:14 Me: kod nas sarma jos traje"
    - "2026-01-12 08:15 Mina Koleginica: ona je sve bolja"
    - "2026-01-12 08:16 Me: deseti dan je vrhunac"
    - "2026-01-12 08:17 Mina Koleginica: ko je nasao paricu"
    - "2026-01-12 08:18 Me: svekar, opet"
    - "2026-01-12 08:19 Mina Koleginica: namesteno"
    - "2026-01-12 08:20 Me: sam mesi cesnicu, sta mislis"
    - "2026-01-12 08:21 Mina Koleginica: 😂😂"
    - "2026-01-12 08:21 Me: vi ste bili na Zlatiboru?"
    - "2026-01-12 08:22 Mina Koleginica: jesmo, ko Knez Mihailova sa snegom"
    - "2026-01-12 08:22 Me: i kranovima"
    - "2026-01-12 08:23 Mina Koleginica: cekali smo sat za komplet lepinju"
    - "2026-01-12 08:23 Me: jel vredelo"
    - "2026-01-12 08:23 Mina Koleginica: nazalost jeste"
    - "2026-01-12 08:24 Me: jelku si skinula?"
    - "2026-01-12 08:25 Mina Koleginica: ona stoji do Srpske nove, minimum"
    - "2026-01-12 08:25 Me: moja je jednom docekala Uskrs"
    - "2026-01-12 08:25 Mina Koleginica: prakticno, samo okacis jaja"
    - "2026-01-12 08:26 Me: 🐣"
  expected: []

- id: test-sr-talk-06
  language: sr
  category: act_vs_ignore
  difficulty: easy
  scenario: small_talk
  tz: Europe/Belgrade
  messages:
    - "2026-06-13 05:40 Боки Пецарош: Дунав ко уље"
    - "2026-06-13 05:41 Me: јеси нормалан, пола шест"
    - "2026-06-13 05:42 Боки Пецарош: ти си будан"
    - "2026-06-13 05:43 Me: сад јесам"
    - "2026-06-13 05:44 Боки Пецарош: <Media omitted>"
    - "2026-06-13 05:45 Me: добро, лепо је"
    - "2026-06-13 05:46 Боки Пецарош: чапља ми прави друштво"
    - "2026-06-13 05:47 Me: јел ради нешто"
    - "2026-06-13 05:48 Боки Пецарош: њој ради"
    - "2026-06-13 05:49 Me: а теби"
    - "2026-06-13 05:50 Боки Пецарош: два цверглана и кеса"
    - "2026-06-13 05:51 Me: капиталац"
    - "2026-06-13 05:52 Боки Пецарош: прошле недеље ми се откинуо сом"
    - "2026-06-13 05:52 Me: колики је данас"
    - "2026-06-13 05:53 Боки Пецарош: једно 30 кила"
    - "2026-06-13 05:54 Me: у уторак је био 20"
    - "2026-06-13 05:55 Боки Пецарош: расте, жив је"
    - "2026-06-13 05:55 Me: 😂"
    - "2026-06-13 05:55 Боки Пецарош: комарци ко роде"
    - "2026-06-13 05:55 Me: зато ја пецам у рибарници"
    - "2026-06-13 05:56 Боки Пецарош: немаш ти душу"
    - "2026-06-13 05:57 Me: имам кревет"
    - "2026-06-13 05:58 Боки Пецарош: ћути нешто пипка"
    - "2026-06-13 06:15 Me: и?"
    - "2026-06-13 06:16 Боки Пецарош: трава"
  expected: []

- id: test-sr-talk-07
  language: sr
  category: act_vs_ignore
  difficulty: easy
  scenario: small_talk
  tz: Europe/Belgrade
  messages:
    - "2026-06-30 14:05 Teodora Sestricina: TETKAAA UPALA SAM"
    - "2026-06-30 14:06 Me: JAOOO BRAVO!!!"
    - "2026-06-30 14:07 Teodora Sestricina: budzet!! 23. na listi"
    - "2026-06-30 14:07 Me: znala sam ❤️❤️"
    - "2026-06-30 14:08 Teodora Sestricina: ja nisam, povracala sam od jutros"
    - "2026-06-30 14:09 Me: sta kaze mama"
    - "2026-06-30 14:09 Teodora Sestricina: place i zove redom imenik"
    - "2026-06-30 14:09 Me: a tata"
    - "2026-06-30 14:10 Teodora Sestricina: kaze \"dobro je\" i otisao u garazu"
    - "2026-06-30 14:10 Me: place i on"
    - "2026-06-30 14:11 Teodora Sestricina: 100%"
    - "2026-06-30 14:11 Me: koliko bodova"
    - "2026-06-30 14:11 Teodora Sestricina: 87,4"
    - "2026-06-30 14:12 Me: genije na tetku"
    - "2026-06-30 14:13 Teodora Sestricina: haha mama kaze na nju"
    - "2026-06-30 14:13 Me: mama je prepisivala od mene"
    - "2026-06-30 14:13 Teodora Sestricina: 😂"
    - "2026-06-30 14:14 Me: a Masa?"
    - "2026-06-30 14:15 Teodora Sestricina: i ona, 41."
    - "2026-06-30 14:16 Me: super, zajedno ste"
    - "2026-06-30 14:17 Teodora Sestricina: ne znam sta sad sa sobom"
    - "2026-06-30 14:17 Me: nista, to se zove leto"
    - "2026-06-30 14:17 Teodora Sestricina: cudan osecaj"
    - "2026-06-30 14:17 Me: ponosna sam na tebe"
    - "2026-06-30 14:18 Teodora Sestricina: volim te 🥹"
  expected: []

- id: test-sr-talk-08
  language: sr
  category: act_vs_ignore
  difficulty: easy
  scenario: small_talk
  tz: Europe/Belgrade
  messages:
    - "2026-07-31 21:10 Rade Komsija: jel i kod vas nestala struja"
    - "2026-07-31 21:10 Me: jeste, ceo blok"
    - "2026-07-31 21:11 Rade Komsija: taman seo da gledam film"
    - "2026-07-31 21:12 Me: ja usred tusiranja"
    - "2026-07-31 21:13 Rade Komsija: hahaha"
    - "2026-07-31 21:14 Me: sve klime rade pa crklo"
    - "2026-07-31 21:14 Rade Komsija: 38 je bilo danas"
    - "2026-07-31 21:15 Me: asfalt se lepi za papuce"
    - "2026-07-31 21:16 Rade Komsija: izasao sam na terasu, vide se zvezde"
    - "2026-07-31 21:17 Me: stvarno, nisam ih video godinama"
    - "2026-07-31 21:18 Rade Komsija: neko svira gitaru na petom"
    - "2026-07-31 21:19 Me: onaj student"
    - "2026-07-31 21:19 Rade Komsija: nije los"
    - "2026-07-31 21:20 Me: zna tri pesme"
    - "2026-07-31 21:21 Rade Komsija: vise nego ja"
    - "2026-07-31 21:22 Me: deca mi pitaju sta se radi bez interneta"
    - "2026-07-31 21:23 Rade Komsija: sta si im rekao"
    - "2026-07-31 21:23 Me: da se prica"
    - "2026-07-31 21:23 Rade Komsija: i?"
    - "2026-07-31 21:24 Me: otisli da spavaju"
    - "2026-07-31 21:25 Rade Komsija: 😂"
    - "2026-07-31 21:25 Rade Komsija: EVO JE"
    - "2026-07-31 21:26 Me: cela zgrada aplaudira"
    - "2026-07-31 21:27 Rade Komsija: ko kad sleti avion"
    - "2026-07-31 21:28 Me: malo mi i zao"
  expected: []

- id: test-sr-talk-09
  language: sr
  category: act_vs_ignore
  difficulty: easy
  scenario: small_talk
  tz: Europe/Belgrade
  messages:
    - "2026-05-03 17:30 Vesna Basta: puzevi su mi pojeli svu salatu"
    - "2026-05-03 17:31 Me: svu??"
    - "2026-05-03 17:32 Vesna Basta: ostavili etiketu"
    - "2026-05-03 17:33 Me: kulturni"
    - "2026-05-03 17:34 Vesna Basta: probala sam ono s pivom"
    - "2026-05-03 17:35 Me: i"
    - "2026-05-03 17:36 Vesna Basta: dosli im i drugari"
    - "2026-05-03 17:37 Me: 🤣"
    - "2026-05-03 17:37 Me: meni muskatle krenule ko lude"
    - "2026-05-03 17:38 Vesna Basta: cime ih hranis"
    - "2026-05-03 17:39 Me: nicim, zaboravila sam na njih"
    - "2026-05-03 17:40 Vesna Basta: to je tajna znaci"
    - "2026-05-03 17:41 Me: orhideju sam pazila ko dete i crkla"
    - "2026-05-03 17:42 Vesna Basta: one to iz inata"
    - "2026-05-03 17:43 Me: <Media omitted>"
    - "2026-05-03 17:44 Vesna Basta: uuu kakva boja"
    - "2026-05-03 17:44 Me: od babe pelcer, iz Knjazevca"
    - "2026-05-03 17:45 Vesna Basta: stare sorte su najbolje"
    - "2026-05-03 17:46 Me: kako ti je paradajz"
    - "2026-05-03 17:47 Vesna Basta: jos je u casama od jogurta"
    - "2026-05-03 17:48 Me: koliko strukova"
    - "2026-05-03 17:49 Vesna Basta: 64"
    - "2026-05-03 17:50 Me: vas je dvoje"
    - "2026-05-03 17:50 Vesna Basta: nisam mogla nijedan da bacim"
    - "2026-05-03 17:51 Me: razumem te potpuno"
  expected: []

- id: test-sr-talk-10
  language: sr
  category: act_vs_ignore
  difficulty: easy
  scenario: small_talk
  tz: Europe/Belgrade
  messages:
    - "2026-11-18 12:45 Nesa Nis: kude si be"
    - "2026-11-18 12:46 Me: evo radim, ti"
    - "2026-11-18 12:46 Nesa Nis: jedem burek"
    - "2026-11-18 12:47 Me: u podne?"
    - "2026-11-18 12:48 Nesa Nis: drugi"
    - "2026-11-18 12:49 Me: haha"
    - "2026-11-18 12:50 Nesa Nis: ovo vase u Beograd nije burek"
    - "2026-11-18 12:51 Me: pocinje"
    - "2026-11-18 12:52 Nesa Nis: to je testo s uspomenu na sir"
    - "2026-11-18 12:53 Me: dobro, priznajem"
    - "2026-11-18 12:54 Nesa Nis: i kafa vam 300 dinara"
    - "2026-11-18 12:54 Me: 340"
    - "2026-11-18 12:54 Nesa Nis: lele"
    - "2026-11-18 12:54 Me: kako su tvoji"
    - "2026-11-18 12:55 Nesa Nis: dobro, tatko se penzionisa"
    - "2026-11-18 12:55 Me: i sta radi"
    - "2026-11-18 12:56 Nesa Nis: nadgleda radovi po ulicu"
    - "2026-11-18 12:57 Me: ruke na ledja?"
    - "2026-11-18 12:58 Nesa Nis: propisno"
    - "2026-11-18 12:59 Me: a majka"
    - "2026-11-18 13:00 Nesa Nis: trazi mu posao da ga ne gleda"
    - "2026-11-18 13:00 Me: 😂😂"
    - "2026-11-18 13:01 Nesa Nis: 45 godine brak"
    - "2026-11-18 13:02 Me: to je ljubav"
    - "2026-11-18 13:03 Nesa Nis: to je izdrzljivost"
  expected: []

- id: test-sr-talk-11
  language: sr
  category: act_vs_ignore
  difficulty: easy
  scenario: small_talk
  tz: Europe/Belgrade
  messages:
    - "2026-02-26 20:15 Маја Кума: проходао је!!!"
    - "2026-02-26 20:15 Me: ЈАО"
    - "2026-02-26 20:16 Маја Кума: <Media omitted>"
    - "2026-02-26 20:16 Me: види га, ко мали пијанац 😍"
    - "2026-02-26 20:16 Маја Кума: четири корака па на гузу"
    - "2026-02-26 20:17 Me: ка коме је ишао"
    - "2026-02-26 20:18 Маја Кума: ка даљинском"
    - "2026-02-26 20:18 Me: приоритети"
    - "2026-02-26 20:18 Маја Кума: Марко увређен"
    - "2026-02-26 20:19 Me: хахаха"
    - "2026-02-26 20:19 Me: колико сад има"
    - "2026-02-26 20:19 Маја Кума: годину и месец"
    - "2026-02-26 20:19 Me: готово је с миром"
    - "2026-02-26 20:19 Маја Кума: већ је отворио фиоку са шерпама"
    - "2026-02-26 20:20 Me: музичар"
    - "2026-02-26 20:20 Маја Кума: комшије одушевљене"
    - "2026-02-26 20:21 Me: спава ли бар"
    - "2026-02-26 20:22 Маја Кума: дању, кад ја не могу"
    - "2026-02-26 20:22 Me: а зуби"
    - "2026-02-26 20:22 Маја Кума: шест, и све их користи на мени"
    - "2026-02-26 20:23 Me: мој је гризао ивицу стола"
    - "2026-02-26 20:24 Маја Кума: кад то прође"
    - "2026-02-26 20:24 Me: око матуре"
    - "2026-02-26 20:24 Маја Кума: хвала ти кумо"
    - "2026-02-26 20:25 Me: ту сам за утеху ❤️"
  expected: []

- id: test-sr-talk-12
  language: sr
  category: act_vs_ignore
  difficulty: easy
  scenario: small_talk
  tz: Europe/Belgrade
  messages:
    - "2026-08-09 19:30 Sale Gastarbajter: evo me na Horgosu"
    - "2026-08-09 19:31 Me: koliko cekas"
    - "2026-08-09 19:31 Sale Gastarbajter: cetvrti sat"
    - "2026-08-09 19:32 Me: auu"
    - "2026-08-09 19:32 Sale Gastarbajter: upoznao sam celu kolonu"
    - "2026-08-09 19:33 Me: odakle su"
    - "2026-08-09 19:34 Sale Gastarbajter: Pozarevac, Pozarevac i Pozarevac"
    - "2026-08-09 19:35 Me: 😂"
    - "2026-08-09 19:36 Sale Gastarbajter: jedan raspalio reso"
    - "2026-08-09 19:36 Me: gepek pun?"
    - "2026-08-09 19:36 Sale Gastarbajter: keva natovarila ko da u Stutgartu nema hrane"
    - "2026-08-09 19:36 Me: paprike?"
    - "2026-08-09 19:36 Sale Gastarbajter: paprike, sir, pola praseta"
    - "2026-08-09 19:37 Me: brzo ti prodje odmor"
    - "2026-08-09 19:38 Sale Gastarbajter: tri nedelje, od toga dve kod zubara i po salterima"
    - "2026-08-09 19:38 Me: klasika"
    - "2026-08-09 19:38 Sale Gastarbajter: a tamo me ceka kisa"
    - "2026-08-09 19:38 Me: i plata"
    - "2026-08-09 19:39 Sale Gastarbajter: i to sto kazes"
    - "2026-08-09 19:40 Me: kako klinci"
    - "2026-08-09 19:41 Sale Gastarbajter: spavaju, mali progovorio srpski tek juce"
    - "2026-08-09 19:42 Me: taman"
    - "2026-08-09 19:42 Sale Gastarbajter: svake godine isto"
    - "2026-08-09 19:42 Sale Gastarbajter: mrdnuli smo 5 metara"
    - "2026-08-09 19:43 Me: srecan put brate"
  expected: []

- id: test-sr-talk-13
  language: sr
  category: act_vs_ignore
  difficulty: easy
  scenario: small_talk
  tz: Europe/Belgrade
  messages:
    - "2026-04-10 10:15 Jasna: jeste farbali"
    - "2026-04-10 10:16 Me: 40 komada, u lukovini"
    - "2026-04-10 10:17 Miki: ja kupio gotova"
    - "2026-04-10 10:17 Jasna: Miki sram te bilo"
    - "2026-04-10 10:18 Miki: imaju i nalepnice"
    - "2026-04-10 10:19 Me: meni pukla sedam"
    - "2026-04-10 10:20 Jasna: sirce u vodu, stara fora"
    - "2026-04-10 10:20 Me: stavila sam, pukla iz principa"
    - "2026-04-10 10:21 Jasna: <Media omitted>"
    - "2026-04-10 10:22 Miki: ovo je za muzej"
    - "2026-04-10 10:23 Me: jel to list persuna"
    - "2026-04-10 10:24 Jasna: detelina i carapa"
    - "2026-04-10 10:25 Miki: cija carapa"
    - "2026-04-10 10:25 Jasna: nova, Miki"
    - "2026-04-10 10:25 Me: 😂"
    - "2026-04-10 10:26 Miki: ja sam prosle godine bio sampion u tucanju"
    - "2026-04-10 10:27 Jasna: imao si drveno jaje"
    - "2026-04-10 10:28 Miki: nikad dokazano"
    - "2026-04-10 10:29 Me: zvecalo je kad je palo"
    - "2026-04-10 10:30 Miki: jaka ljuska, domace"
    - "2026-04-10 10:31 Jasna: prsti su mi crveni do lakta"
    - "2026-04-10 10:32 Me: moji braon"
    - "2026-04-10 10:33 Miki: moji cisti 😎"
    - "2026-04-10 10:34 Jasna: zato te niko ne voli"
    - "2026-04-10 10:35 Miki: 🐰"
  expected: []

- id: test-sr-talk-14
  language: sr
  category: act_vs_ignore
  difficulty: easy
  scenario: small_talk
  tz: Europe/Belgrade
  messages:
    - "2026-10-27 18:50 Profesor Aca: Bio sam danas na Sajmu knjiga."
    - "2026-10-27 18:50 Me: Gužva?"
    - "2026-10-27 18:51 Profesor Aca: Ekskurzije. Najduži red je za viršle."
    - "2026-10-27 18:52 Me: Kao i uvek 🙂"
    - "2026-10-27 18:53 Me: Jeste li nešto kupili?"
    - "2026-10-27 18:54 Profesor Aca: Sedam knjiga. Žena zna za tri."
    - "2026-10-27 18:54 Me: Gde su ostale"
    - "2026-10-27 18:54 Profesor Aca: U gepeku, ispod rezervne gume."
    - "2026-10-27 18:55 Me: Hahaha"
    - "2026-10-27 18:56 Profesor Aca: Još nisam pročitao ni prošlogodišnje."
    - "2026-10-27 18:56 Me: Ja zaspim na drugoj strani"
    - "2026-10-27 18:57 Profesor Aca: To je takođe korist od književnosti."
    - "2026-10-27 18:58 Me: Skoro sam probao audio knjigu"
    - "2026-10-27 18:59 Profesor Aca: I?"
    - "2026-10-27 18:59 Me: Zaspao, a ona se pročitala sama"
    - "2026-10-27 19:00 Profesor Aca: Napredak tehnike."
    - "2026-10-27 19:01 Me: Kod antikvara ima nečeg?"
    - "2026-10-27 19:02 Profesor Aca: Našao sam svoj udžbenik iz 1984."
    - "2026-10-27 19:02 Me: Pošto?"
    - "2026-10-27 19:03 Profesor Aca: Sto dinara. Bio sam pomalo uvređen."
    - "2026-10-27 19:04 Me: Neprocenjiv je"
    - "2026-10-27 19:04 Profesor Aca: Sa mojom posvetom, kolegi."
    - "2026-10-27 19:04 Me: Au"
    - "2026-10-27 19:05 Profesor Aca: Nikad mi nije bio drag."
    - "2026-10-27 19:06 Me: 😄"
  expected: []

- id: test-sr-talk-15
  language: sr
  category: act_vs_ignore
  difficulty: easy
  scenario: small_talk
  tz: Europe/Belgrade
  messages:
    - "2026-09-28 20:50 Ivana Teretana: ne mogu da podignem ruke"
    - "2026-09-28 20:51 Me: prvi trening?"
    - "2026-09-28 20:52 Ivana Teretana: prvi od 2019"
    - "2026-09-28 20:52 Me: hrabro"
    - "2026-09-28 20:53 Ivana Teretana: kosu sam prala tako sto sam spustila glavu do sake"
    - "2026-09-28 20:54 Me: 😂😂"
    - "2026-09-28 20:54 Ivana Teretana: trener ima 22 godine i zove me gospodjo"
    - "2026-09-28 20:55 Me: to boli vise"
    - "2026-09-28 20:55 Ivana Teretana: kaze jos samo tri, pa jos pet"
    - "2026-09-28 20:56 Me: oni ne znaju da broje"
    - "2026-09-28 20:57 Ivana Teretana: ti jos plivas?"
    - "2026-09-28 20:58 Me: vise plutam"
    - "2026-09-28 20:58 Ivana Teretana: i to je nesto"
    - "2026-09-28 20:58 Me: penzionerke me preticu u traci"
    - "2026-09-28 20:58 Ivana Teretana: one su masine"
    - "2026-09-28 20:59 Me: i pricaju usput"
    - "2026-09-28 20:59 Ivana Teretana: posle treninga sam pojela pljeskavicu"
    - "2026-09-28 21:00 Me: protein"
    - "2026-09-28 21:00 Ivana Teretana: sa kajmakom"
    - "2026-09-28 21:01 Me: kalcijum"
    - "2026-09-28 21:02 Ivana Teretana: zato te volim"
    - "2026-09-28 21:03 Me: sutra ce tek da boli"
    - "2026-09-28 21:04 Ivana Teretana: ima gore od ovog??"
    - "2026-09-28 21:04 Me: prekosutra"
    - "2026-09-28 21:05 Ivana Teretana: 💀"
  expected: []

- id: test-sr-talk-16
  language: sr
  category: act_vs_ignore
  difficulty: easy
  scenario: small_talk
  tz: Europe/Belgrade
  messages:
    - "2026-12-02 13:15 Zoki Macak Vet: kako je nas pacijent"
    - "2026-12-02 13:16 Me: uvredjen"
    - "2026-12-02 13:17 Zoki Macak Vet: zbog kragne?"
    - "2026-12-02 13:18 Me: udara u svaki stok"
    - "2026-12-02 13:19 Zoki Macak Vet: navikne se vecina"
    - "2026-12-02 13:19 Me: gleda me ko da sam mu prodao stan"
    - "2026-12-02 13:20 Zoki Macak Vet: haha"
    - "2026-12-02 13:21 Me: <Media omitted>"
    - "2026-12-02 13:22 Zoki Macak Vet: satelitska antena"
    - "2026-12-02 13:22 Me: hvata i madjarske kanale"
    - "2026-12-02 13:23 Zoki Macak Vet: jede?"
    - "2026-12-02 13:24 Me: ko da nije nikad"
    - "2026-12-02 13:25 Zoki Macak Vet: onda je zdrav"
    - "2026-12-02 13:25 Me: kako je kod tebe"
    - "2026-12-02 13:25 Zoki Macak Vet: jutros papagaj koji psuje"
    - "2026-12-02 13:26 Me: sta kaze"
    - "2026-12-02 13:26 Zoki Macak Vet: nije za poruku"
    - "2026-12-02 13:26 Me: 😂 ciji je"
    - "2026-12-02 13:27 Zoki Macak Vet: jedne fine bake, kaze ne zna gde je naucio"
    - "2026-12-02 13:28 Me: naravno"
    - "2026-12-02 13:29 Zoki Macak Vet: a govori njenim glasom"
    - "2026-12-02 13:30 Me: umirem"
    - "2026-12-02 13:30 Zoki Macak Vet: zato volim ovaj posao"
    - "2026-12-02 13:30 Me: moj je dosadniji, cevi cute"
    - "2026-12-02 13:31 Zoki Macak Vet: blago tebi"
  expected: []
