- id: dev-mk-talk-01
  language: mk
  category: act_vs_ignore
  difficulty: easy
  scenario: small_talk
  tz: Europe/Skopje
  messages:
    - "2026-01-13 08:20 Соња: ја гледаш ли зградата спроти тебе"
    - "2026-01-13 08:21 Me: не, ни семафорот не го гледам"
    - "2026-01-13 08:22 Соња: апликацијава покажува виолетово"
    - "2026-01-13 08:22 Соња: не знаев дека има боја после црвена"
    - "2026-01-13 08:25 Me: кај нас прочистувачот работи ко трактор"
    - "2026-01-13 08:26 Соња: сестра ми од Крушево ми праќа слики за инает"
    - "2026-01-13 08:26 Соња: <Media omitted>"
    - "2026-01-13 08:27 Me: сонце!!"
    - "2026-01-13 08:27 Me: и снег"
    - "2026-01-13 08:27 Соња: и седи со кафе на тераса"
    - "2026-01-13 08:27 Me: блокирај ја"
    - "2026-01-13 08:28 Соња: хахаха"
    - "2026-01-13 08:29 Соња: децата кашлаат?"
    - "2026-01-13 08:30 Me: малиот малку, големата ништо не ја фаќа"
    - "2026-01-13 08:30 Соња: на татко ѝ е"
    - "2026-01-13 08:31 Me: за сè е на татко ѝ"
    - "2026-01-13 08:33 Соња: за сабота даваат ветер, ќе расчисти малку"
    - "2026-01-13 08:35 Me: и минатата сабота даваа"
    - "2026-01-13 08:36 Соња: точно"
    - "2026-01-13 08:36 Соња: има луѓе во дуќан?"
    - "2026-01-13 08:37 Me: двајца од сабајле, кој ќе излезе на вакво"
    - "2026-01-13 08:37 Соња: и кај нас мртво"
    - "2026-01-13 08:38 Me: јануари трае три месеци"
    - "2026-01-13 08:39 Соња: а плата една"
    - "2026-01-13 08:39 Me: 😂 баш"
  expected: []
- id: dev-mk-talk-02
  language: mk
  category: act_vs_ignore
  difficulty: easy
  scenario: small_talk
  tz: Europe/Skopje
  messages:
    - "2026-02-08 19:40 Pance: go vide ova"
    - "2026-02-08 19:43 Me: koe, sedmerecot?"
    - "2026-02-08 19:44 Pance: pa kakov sedmerec be toa"
    - "2026-02-08 19:45 Me: sudijata e od drug sport"
    - "2026-02-08 19:46 Pance: od sah"
    - "2026-02-08 19:47 Me: golmanot ni e dobar barem"
    - "2026-02-08 19:48 Pance: 14 odbrani"
    - "2026-02-08 19:48 Pance: sam igra covekot"
    - "2026-02-08 19:51 Me: kade gledas"
    - "2026-02-08 19:54 Pance: kaj badzanakot, ima televizor ko vrata"
    - "2026-02-08 19:55 Me: jas na telefon, doma vrti turska serija"
    - "2026-02-08 19:55 Pance: hahah koja"
    - "2026-02-08 19:57 Me: nekoja, site placat vo golema kukja"
    - "2026-02-08 19:58 Pance: site se takvi"
    - "2026-02-08 19:59 Pance: GOOOL"
    - "2026-02-08 20:00 Me: cekaj kaj mene docni"
    - "2026-02-08 20:01 Me: eeee gol!!"
    - "2026-02-08 20:02 Pance: uste dve minuti"
    - "2026-02-08 20:03 Me: ne mozam da gledam"
    - "2026-02-08 20:04 Pance: ke izgubime na eden ke vidis"
    - "2026-02-08 20:05 Me: kuti be"
    - "2026-02-08 20:06 Pance: KRAJ"
    - "2026-02-08 20:06 Pance: dobivme 😅"
    - "2026-02-08 20:08 Me: deset godini zivot mi zedoa"
    - "2026-02-08 20:09 Pance: i vredese"
  expected: []
- id: dev-mk-talk-03
  language: mk
  category: act_vs_ignore
  difficulty: easy
  scenario: small_talk
  tz: Europe/Skopje
  messages:
    - "2026-03-02 10:05 Тетка Нада: Добро утро злато"
    - "2026-03-02 10:05 Тетка Нада: <Media omitted>"
    - "2026-03-02 10:06 Me: Добро утро тетка, убава розичка"
    - "2026-03-02 10:08 Тетка Нада: Од Вера ми е пратена"
    - "2026-03-02 10:11 Me: Како си со коленото?"
    - "2026-03-02 10:12 Тетка Нада: Како времето. Денес арно"
    - "2026-03-02 10:14 Me: А тетин?"
    - "2026-03-02 10:15 Тетка Нада: Гледа собрание и се кара со телевизорот"
    - "2026-03-02 10:16 Me: Кој води"
    - "2026-03-02 10:17 Тетка Нада: Телевизорот"
    - "2026-03-02 10:19 Me: 😄"
    - "2026-03-02 10:20 Тетка Нада: Ти јадеш ли нешто во таа работа"
    - "2026-03-02 10:21 Me: Јадам, не бери гајле"
    - "2026-03-02 10:22 Тетка Нада: На сликата ми беше слаба"
    - "2026-03-02 10:23 Me: Тоа е од аголот, три кила имам качено"
    - "2026-03-02 10:24 Тетка Нада: Ако, така треба"
    - "2026-03-02 10:24 Тетка Нада: Знаеш кој се свршил, на Менка внукот"
    - "2026-03-02 10:25 Me: Оној што беше на брод?"
    - "2026-03-02 10:25 Тетка Нада: Тој. За Филипинка"
    - "2026-03-02 10:25 Me: Е браво"
    - "2026-03-02 10:25 Тетка Нада: Многу фина била, веќе знае да каже ајде"
    - "2026-03-02 10:26 Me: Тоа ѝ е доста за кај нас"
    - "2026-03-02 10:29 Тетка Нада: Ми кипна млекото"
    - "2026-03-02 10:30 Me: Трчај!"
    - "2026-03-02 10:32 Тетка Нада: Доцна е. Ве бакнувам сите"
  expected: []
- id: dev-mk-talk-04
  language: mk
  category: act_vs_ignore
  difficulty: easy
  scenario: small_talk
  tz: Europe/Skopje
  messages:
    - "2026-03-25 13:10 Ivo Berber: komsija sto kopaat pak pred tebe"
    - "2026-03-25 13:12 Me: vodovod, taka pisuva na kombeto"
    - "2026-03-25 13:15 Ivo Berber: pa neli asfaltiraa vo noemvri"
    - "2026-03-25 13:16 Me: zatoa i kopaat"
    - "2026-03-25 13:19 Ivo Berber: 😂"
    - "2026-03-25 13:19 Ivo Berber: kolku se"
    - "2026-03-25 13:20 Me: sestmina. eden kopa"
    - "2026-03-25 13:23 Ivo Berber: drugite nadzor"
    - "2026-03-25 13:24 Me: <Media omitted>"
    - "2026-03-25 13:24 Ivo Berber: ovoj so cigarata go sisam jas"
    - "2026-03-25 13:25 Me: se gleda, najsreden e"
    - "2026-03-25 13:26 Ivo Berber: imas voda ti?"
    - "2026-03-25 13:29 Me: imam ama kafena"
    - "2026-03-25 13:32 Ivo Berber: kaj mene samo sisti cesmata"
    - "2026-03-25 13:33 Me: pa kako mies glavi"
    - "2026-03-25 13:34 Ivo Berber: denes e den za suvo sisanje"
    - "2026-03-25 13:35 Me: nov trend"
    - "2026-03-25 13:36 Ivo Berber: od Milano"
    - "2026-03-25 13:37 Me: musteriite mi preskokaat preku daska"
    - "2026-03-25 13:40 Ivo Berber: barem znaes deka stvarno sakaat da dojdat"
    - "2026-03-25 13:42 Me: toa da"
    - "2026-03-25 13:43 Ivo Berber: eve sednaa da jadat"
    - "2026-03-25 13:46 Me: burek od kaj Feta, go poznavam po hartijata"
    - "2026-03-25 13:48 Ivo Berber: ogladnev sega"
    - "2026-03-25 13:49 Me: i jas, a tukusto jadev"
  expected: []
- id: dev-mk-talk-05
  language: mk
  category: act_vs_ignore
  difficulty: easy
  scenario: small_talk
  tz: Europe/Skopje
  messages:
    - "2026-04-12 11:30 Кума Лиле: Христос воскресе! 🥚"
    - "2026-04-12 11:31 Me: Навистина воскресе кумо!"
    - "2026-04-12 11:31 Кума Лиле: Живи и здрави сите да сте"
    - "2026-04-12 11:31 Me: И вие. Бевте во црква ноќеска?"
    - "2026-04-12 11:34 Кума Лиле: Бевме, една ми го потпали шалот со свеќа"
    - "2026-04-12 11:35 Me: Леле"
    - "2026-04-12 11:36 Кума Лиле: Само реси, ништо страшно"
    - "2026-04-12 11:38 Me: Кој победи со јајцата"
    - "2026-04-12 11:40 Кума Лиле: Дедото, како и секоја година"
    - "2026-04-12 11:40 Кума Лиле: Се сомневаме дека е дрвено"
    - "2026-04-12 11:40 Me: хахаха"
    - "2026-04-12 11:40 Me: <Media omitted>"
    - "2026-04-12 11:41 Кума Лиле: Ау колку убави, со лушпи од кромид?"
    - "2026-04-12 11:42 Me: Да и со листови од магдонос"
    - "2026-04-12 11:43 Кума Лиле: Мене ми излегоа некако сиви"
    - "2026-04-12 11:43 Me: Модерно е тоа"
    - "2026-04-12 11:43 Кума Лиле: Јагнето е во рерна од седум"
    - "2026-04-12 11:44 Me: Ние кај свекрвата сме, трета салата носи"
    - "2026-04-12 11:47 Кума Лиле: Држи се"
    - "2026-04-12 11:47 Me: Го откопчав копчето веќе"
    - "2026-04-12 11:48 Кума Лиле: Дуќанот затворен?"
    - "2026-04-12 11:51 Me: Затворен, прв пат од Божиќ спиев до девет"
    - "2026-04-12 11:54 Кума Лиле: Заслужено"
    - "2026-04-12 11:55 Me: Гушни ги децата"
    - "2026-04-12 11:55 Кума Лиле: И ти твоите ❤️"
  expected: []
- id: dev-mk-talk-06
  language: mk
  category: act_vs_ignore
  difficulty: easy
  scenario: small_talk
  tz: Europe/Skopje
  messages:
    - "2026-05-06 21:15 Marko Teretana: zemavme kuce"
    - "2026-05-06 21:16 Me: ne be"
    - "2026-05-06 21:17 Marko Teretana: <Media omitted>"
    - "2026-05-06 21:18 Me: leleee kolkavi usi"
    - "2026-05-06 21:18 Me: koja rasa e"
    - "2026-05-06 21:21 Marko Teretana: ulicen ovcar"
    - "2026-05-06 21:21 Marko Teretana: go najdovme kaj kontejneri vo Aerodrom"
    - "2026-05-06 21:23 Me: kako se vika"
    - "2026-05-06 21:26 Marko Teretana: decata sakaa Mesi, zenata Bruno"
    - "2026-05-06 21:26 Me: znaci Bruno"
    - "2026-05-06 21:27 Marko Teretana: normalno"
    - "2026-05-06 21:29 Me: spie nokje?"
    - "2026-05-06 21:30 Marko Teretana: spie, vo mojot krevet"
    - "2026-05-06 21:31 Me: a ti"
    - "2026-05-06 21:32 Marko Teretana: na rabot"
    - "2026-05-06 21:33 Me: hahah"
    - "2026-05-06 21:34 Marko Teretana: izede edna papuca i pola dalecinsko"
    - "2026-05-06 21:35 Me: nasiot kako mal izede pasos"
    - "2026-05-06 21:37 Marko Teretana: i?"
    - "2026-05-06 21:38 Me: ne otidovme vo Turcija taa godina"
    - "2026-05-06 21:39 Marko Teretana: 😂😂"
    - "2026-05-06 21:40 Marko Teretana: veterinarot vika ke bide nad 30 kila"
    - "2026-05-06 21:40 Me: po sepite se gleda"
    - "2026-05-06 21:41 Marko Teretana: a jas mislev nesto malo za stan"
    - "2026-05-06 21:41 Me: dobredojde vo klubot"
  expected: []
- id: dev-mk-talk-07
  language: mk
  category: act_vs_ignore
  difficulty: easy
  scenario: small_talk
  tz: Europe/Skopje
  messages:
    - "2026-06-03 16:45 Анета: Мојата денес имаше последен час во основно"
    - "2026-06-03 16:46 Me: Не ми кажувај, па вчера беше со плетенки"
    - "2026-06-03 16:47 Анета: <Media omitted>"
    - "2026-06-03 16:48 Me: Повисока е од тебе!"
    - "2026-06-03 16:49 Анета: За четири сантими, секој ден мери"
    - "2026-06-03 16:50 Me: Плачеше?"
    - "2026-06-03 16:52 Анета: Таа не. Јас и класната"
    - "2026-06-03 16:52 Me: Нормално"
    - "2026-06-03 16:53 Анета: Целата маица ѝ е испишана со фломастер"
    - "2026-06-03 16:54 Me: И ние така правевме"
    - "2026-06-03 16:55 Анета: Јас мојата уште ја чувам"
    - "2026-06-03 16:56 Me: Што пишува на неа"
    - "2026-06-03 16:56 Анета: „Остани секогаш иста“ од некој Дејан"
    - "2026-06-03 16:56 Me: Кој Дејан??"
    - "2026-06-03 16:56 Анета: Немам поим, тоа е најлошото"
    - "2026-06-03 16:56 Me: 😂"
    - "2026-06-03 16:57 Me: Каде сака понатаму"
    - "2026-06-03 16:58 Анета: Во понеделник медицинско, во вторник уметничко"
    - "2026-06-03 17:00 Me: Денес е среда"
    - "2026-06-03 17:03 Анета: Денес сака да спие"
    - "2026-06-03 17:04 Me: Најпаметен избор"
    - "2026-06-03 17:06 Анета: Ти знаеше на 14 што сакаш?"
    - "2026-06-03 17:06 Me: Стјуардеса. И еве продавам бојлери"
    - "2026-06-03 17:08 Анета: Пак е со луѓе"
    - "2026-06-03 17:09 Me: И со притисок"
  expected: []
- id: dev-mk-talk-08
  language: mk
  category: act_vs_ignore
  difficulty: easy
  scenario: small_talk
  tz: Europe/Skopje
  messages:
    - "2026-07-22 12:05 Dzole: pozdrav od Ohrid"
    - "2026-07-22 12:06 Dzole: <Media omitted>"
    - "2026-07-22 12:07 Me: mrs"
    - "2026-07-22 12:08 Dzole: hahah kolku e vo Skopje"
    - "2026-07-22 12:08 Me: 41 vo senka"
    - "2026-07-22 12:08 Me: a senka nema"
    - "2026-07-22 12:10 Dzole: tuka vodata e 24"
    - "2026-07-22 12:11 Me: kade ste, Lagadin?"
    - "2026-07-22 12:12 Dzole: Trpejca"
    - "2026-07-22 12:15 Me: ima mesto?"
    - "2026-07-22 12:16 Dzole: krpa do krpa, komsijata mi go znae pinot"
    - "2026-07-22 12:17 Me: kolku se lezalkite"
    - "2026-07-22 12:18 Dzole: ne prasuvaj"
    - "2026-07-22 12:18 Dzole: za tie pari lani imav soba"
    - "2026-07-22 12:19 Me: pastrmka jadevte?"
    - "2026-07-22 12:20 Dzole: plasica, pastrmkata ja gledavme"
    - "2026-07-22 12:21 Me: 😄"
    - "2026-07-22 12:21 Dzole: ti ne mrdas nikade?"
    - "2026-07-22 12:22 Me: vo sezona so klimi? ni do Saraj"
    - "2026-07-22 12:23 Dzole: a da tebe sega ti e berba"
    - "2026-07-22 12:24 Me: od 6 sabajle po terasi"
    - "2026-07-22 12:25 Dzole: jas izgorev prviot den, ko rak sum"
    - "2026-07-22 12:28 Me: e toa malku me utesi"
    - "2026-07-22 12:29 Dzole: znaev"
    - "2026-07-22 12:30 Me: uzivajte, pozdrav do Bibi"
  expected: []
- id: dev-mk-talk-09
  language: mk
  category: act_vs_ignore
  difficulty: easy
  scenario: small_talk
  tz: Europe/Skopje
  messages:
    - "2026-08-16 18:30 Мирче: бевме на Пелистер денеска"
    - "2026-08-16 18:31 Me: до Големо езеро?"
    - "2026-08-16 18:32 Мирче: до таму, четири саати нагоре"
    - "2026-08-16 18:32 Me: свака чест, со тоа колено"
    - "2026-08-16 18:32 Мирче: надолу беше проблемот"
    - "2026-08-16 18:32 Мирче: <Media omitted>"
    - "2026-08-16 18:33 Me: каква убавина"
    - "2026-08-16 18:33 Me: студено?"
    - "2026-08-16 18:35 Мирче: 12 степени и ветер, а јас по кратки"
    - "2026-08-16 18:36 Me: типично"
    - "2026-08-16 18:37 Мирче: не претекна еден дедо со стап и опинци"
    - "2026-08-16 18:38 Me: тие се најопасни"
    - "2026-08-16 18:39 Мирче: 78 години, секоја недела одел"
    - "2026-08-16 18:40 Me: боровинки има?"
    - "2026-08-16 18:41 Мирче: има уште, јазикот ми е модар"
    - "2026-08-16 18:41 Me: јас последен пат бев како студент"
    - "2026-08-16 18:42 Мирче: ништо не е сменето, истите камења"
    - "2026-08-16 18:44 Me: само јас сум сменет"
    - "2026-08-16 18:44 Мирче: дваесетина кила"
    - "2026-08-16 18:46 Me: петнаесет, да бидеме прецизни"
    - "2026-08-16 18:47 Мирче: извини"
    - "2026-08-16 18:48 Мирче: ти што правеше"
    - "2026-08-16 18:51 Me: лежев и гледав документарец за Еверест"
    - "2026-08-16 18:54 Мирче: значи повисоко си бил од мене"
    - "2026-08-16 18:57 Me: и без мускулфибер"
  expected: []
- id: dev-mk-talk-10
  language: mk
  category: act_vs_ignore
  difficulty: easy
  scenario: small_talk
  tz: Europe/Skopje
  messages:
    - "2026-09-19 17:20 Biljana Komsika: cela ulica mirisa, vie li pecete"
    - "2026-09-19 17:20 Me: nie, 60 kila"
    - "2026-09-19 17:21 Biljana Komsika: masala"
    - "2026-09-19 17:21 Biljana Komsika: od kade piperki"
    - "2026-09-19 17:21 Me: od Strumica, eden covek so kamion"
    - "2026-09-19 17:22 Biljana Komsika: kolku gi plati"
    - "2026-09-19 17:23 Me: 55"
    - "2026-09-19 17:25 Biljana Komsika: lani bea 40"
    - "2026-09-19 17:26 Me: lani se bese 40"
    - "2026-09-19 17:27 Biljana Komsika: koj lupi"
    - "2026-09-19 17:28 Me: jas i zolva mi. mazite \"go odrzuvaat oganot\""
    - "2026-09-19 17:31 Biljana Komsika: so pivo"
    - "2026-09-19 17:32 Me: so sto drugo"
    - "2026-09-19 17:35 Biljana Komsika: stavas modar patlidzan?"
    - "2026-09-19 17:36 Me: malku, majka mi stavase"
    - "2026-09-19 17:37 Biljana Komsika: mojata vikase deka toa ne e ajvar"
    - "2026-09-19 17:39 Me: vecna vojna"
    - "2026-09-19 17:39 Me: <Media omitted>"
    - "2026-09-19 17:42 Biljana Komsika: kakva boja 😍"
    - "2026-09-19 17:45 Me: tri saati mesam, rakata ne e moja"
    - "2026-09-19 17:46 Biljana Komsika: nie godinava kupivme gotov, ne kazuvaj nikomu"
    - "2026-09-19 17:47 Me: grob sum"
    - "2026-09-19 17:48 Biljana Komsika: go preturiv vo moi tegli"
    - "2026-09-19 17:49 Me: hahahaha"
    - "2026-09-19 17:49 Biljana Komsika: svekrva mi rece najdobar dosega"
  expected: []
- id: dev-mk-talk-11
  language: mk
  category: act_vs_ignore
  difficulty: easy
  scenario: small_talk
  tz: Europe/Skopje
  messages:
    - "2026-10-06 22:10 Елена Б: ја догледа серијата?"
    - "2026-10-06 22:11 Me: синоќа до два"
    - "2026-10-06 22:14 Елена Б: И???"
    - "2026-10-06 22:17 Me: знаев дека е братот"
    - "2026-10-06 22:18 Елена Б: не знаеше"
    - "2026-10-06 22:18 Me: од трета епизода, премногу беше љубезен"
    - "2026-10-06 22:19 Елена Б: јас мислев на докторката"
    - "2026-10-06 22:21 Me: таа само имаше лоша фризура"
    - "2026-10-06 22:22 Елена Б: хахаха"
    - "2026-10-06 22:22 Елена Б: ама крајот ми е глуп"
    - "2026-10-06 22:25 Me: оставија за втора сезона"
    - "2026-10-06 22:25 Елена Б: која ќе излезе за три години"
    - "2026-10-06 22:26 Me: и ништо нема да памтиме"
    - "2026-10-06 22:29 Елена Б: книгата била подобра викаат"
    - "2026-10-06 22:32 Me: секогаш така викаат"
    - "2026-10-06 22:33 Елена Б: јас една иста ја читам од јуни"
    - "2026-10-06 22:35 Me: до каде си"
    - "2026-10-06 22:36 Елена Б: 40та страна, многу убаво заспивам"
    - "2026-10-06 22:39 Me: тоа е квалитетна литература"
    - "2026-10-06 22:40 Елена Б: денес на работа бев зомби"
    - "2026-10-06 22:41 Me: јас на една муштерија ѝ реков добра ноќ во 10 сабајле"
    - "2026-10-06 22:42 Елена Б: 😂😂"
    - "2026-10-06 22:42 Елена Б: стари сме за вакви работи"
    - "2026-10-06 22:43 Me: зборувај за себе. ми се затвораат очиве"
    - "2026-10-06 22:44 Елена Б: ноќка"
  expected: []
- id: dev-mk-talk-12
  language: mk
  category: act_vs_ignore
  difficulty: easy
  scenario: small_talk
  tz: Europe/Skopje
  messages:
    - "2026-10-26 07:50 Vlado: zosto sum buden od 5"
    - "2026-10-26 07:50 Me: go smenija saatot vcera"
    - "2026-10-26 07:52 Vlado: aaa zatoa"
    - "2026-10-26 07:52 Vlado: vo kola mi e tocen konecno"
    - "2026-10-26 07:52 Me: moj na sporetot od 2021 ne e pipnat"
    - "2026-10-26 07:53 Vlado: neli ke go ukinuvaa toa"
    - "2026-10-26 07:54 Me: deset godini go ukinuvaat"
    - "2026-10-26 07:55 Vlado: vo 5 popladne mrak"
    - "2026-10-26 07:57 Me: depresija"
    - "2026-10-26 07:57 Vlado: kade si ti"
    - "2026-10-26 07:58 Me: na Partizanska, stojam"
    - "2026-10-26 07:58 Me: vo avtobus, da ne mislis vozam"
    - "2026-10-26 08:01 Vlado: koj broj"
    - "2026-10-26 08:03 Me: 22, dojdoa tri odednas"
    - "2026-10-26 08:04 Vlado: tie odat vo jato"
    - "2026-10-26 08:06 Me: eden do mene jade kifla so jogurt bez da se drzi"
    - "2026-10-26 08:07 Vlado: profesionalec"
    - "2026-10-26 08:09 Me: ni kapka ne isturi"
    - "2026-10-26 08:10 Vlado: jas so tocak denes"
    - "2026-10-26 08:10 Me: ne ti e ladno"
    - "2026-10-26 08:10 Vlado: usite gi ostaviv kaj Univerzalna"
    - "2026-10-26 08:10 Me: 😄"
    - "2026-10-26 08:13 Vlado: ama za 12 minuti stignav"
    - "2026-10-26 08:15 Me: jas za 12 minuti pominav edna banka"
    - "2026-10-26 08:15 Vlado: sreken ponedelnik"
  expected: []
- id: dev-mk-talk-13
  language: mk
  category: act_vs_ignore
  difficulty: easy
  scenario: small_talk
  tz: Europe/Skopje
  messages:
    - "2026-11-18 14:00 Братучед Дени: шо прајш братучед"
    - "2026-11-18 14:01 Me: еве на пауза, ти? колку е во Торонто"
    - "2026-11-18 14:03 Братучед Дени: осум сабајле, минус шест"
    - "2026-11-18 14:04 Me: кај нас 15 и сонце"
    - "2026-11-18 14:06 Братучед Дени: немој"
    - "2026-11-18 14:06 Братучед Дени: најдов стари слики кај мајка ми"
    - "2026-11-18 14:06 Братучед Дени: <Media omitted>"
    - "2026-11-18 14:07 Me: ааа ова е кај баба во село"
    - "2026-11-18 14:07 Me: кој е тој со паницата на глава"
    - "2026-11-18 14:09 Братучед Дени: ти"
    - "2026-11-18 14:09 Me: невозможно"
    - "2026-11-18 14:10 Братучед Дени: пишува одзади, 1993"
    - "2026-11-18 14:11 Me: а фиќото на дедо!"
    - "2026-11-18 14:11 Братучед Дени: седуммина се возевме до Преспа"
    - "2026-11-18 14:11 Me: и лубеница"
    - "2026-11-18 14:13 Братучед Дени: децава не ми веруваат"
    - "2026-11-18 14:14 Me: зборуваат македонски?"
    - "2026-11-18 14:15 Братучед Дени: разбираат кога викам"
    - "2026-11-18 14:16 Me: тоа е основата"
    - "2026-11-18 14:17 Братучед Дени: малиот знае ајвар, чорапи и срамота"
    - "2026-11-18 14:18 Me: 😂 комплетен речник"
    - "2026-11-18 14:19 Братучед Дени: ми фали она дворче понекогаш"
    - "2026-11-18 14:20 Me: црешата уште раѓа"
    - "2026-11-18 14:21 Братучед Дени: ех"
    - "2026-11-18 14:21 Me: стари времиња братучед"
  expected: []
- id: dev-mk-talk-14
  language: mk
  category: act_vs_ignore
  difficulty: easy
  scenario: small_talk
  tz: Europe/Skopje
  messages:
    - "2026-12-28 15:25 Kate: ziva?"
    - "2026-12-28 15:25 Me: edvaj, cel den pakuvam podaroci za tugji lugje"
    - "2026-12-28 15:25 Kate: jas bev vo mol"
    - "2026-12-28 15:26 Kate: nikogas povekje"
    - "2026-12-28 15:27 Me: guzva?"
    - "2026-12-28 15:29 Kate: 40 minuti parking"
    - "2026-12-28 15:29 Kate: i kupiv samo corapi"
    - "2026-12-28 15:30 Me: za kogo"
    - "2026-12-28 15:33 Kate: za sebe"
    - "2026-12-28 15:34 Me: hahah"
    - "2026-12-28 15:34 Kate: ja kitevte elkata?"
    - "2026-12-28 15:37 Me: dvapati, mackata ja sobori"
    - "2026-12-28 15:37 Me: <Media omitted>"
    - "2026-12-28 15:40 Kate: i ne i e zal voopsto"
    - "2026-12-28 15:41 Me: ni malku"
    - "2026-12-28 15:42 Kate: kade ste za docek"
    - "2026-12-28 15:43 Me: doma, ruska salata i pizami"
    - "2026-12-28 15:43 Kate: son"
    - "2026-12-28 15:44 Kate: nie kaj deverot, so karaoke"
    - "2026-12-28 15:45 Me: socuvstvo"
    - "2026-12-28 15:46 Kate: toj pee samo Tose i toa cel repertoar"
    - "2026-12-28 15:47 Me: barem ima vkus"
    - "2026-12-28 15:48 Kate: vkus ima, sluh nema"
    - "2026-12-28 15:51 Me: 😂 kako pomina godinava ej"
    - "2026-12-28 15:52 Kate: ko da bese mart vcera"
  expected: []
