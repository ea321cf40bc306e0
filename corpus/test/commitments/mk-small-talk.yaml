# Everyone here is invented. Model-written and model-labelled, without running the engine.
- id: test-mk-talk-01
  language: mk
  category: act_vs_ignore
  difficulty: easy
  scenario: small_talk
  tz: Europe/Skopje
  messages:
    - "2026-01-11 11:05 Мама: Стана ли"
    - "2026-01-11 11:06 Me: одамна мамо"
    - "2026-01-11 11:06 Мама: Што јадеше"
    - "2026-01-11 11:07 Me: јајца"
    - "2026-01-11 11:08 Мама: Само јајца?"
    - "2026-01-11 11:09 Me: и леб"
    - "2026-01-11 11:10 Мама: Не е тоа јадење"
    - "2026-01-11 11:11 Me: 😄 што правите вие"
    - "2026-01-11 11:12 Мама: Татко ти гледа скијање и спие"
    - "2026-01-11 11:12 Me: истовремено?"
    - "2026-01-11 11:12 Мама: Ако му го сменам каналот се буди"
    - "2026-01-11 11:13 Me: класика"
    - "2026-01-11 11:13 Мама: Кај нас падна снег до колена"
    - "2026-01-11 11:14 Me: овде само кал и магла"
    - "2026-01-11 11:15 Мама: Гледав на вести, пак сте први по загадување"
    - "2026-01-11 11:15 Me: барем во нешто први"
    - "2026-01-11 11:16 Мама: Не се смеј"
    - "2026-01-11 11:16 Мама: Комшиката Вера стана баба"
    - "2026-01-11 11:17 Me: ооо машко или женско"
    - "2026-01-11 11:17 Мама: Женско, 3400"
    - "2026-01-11 11:17 Me: нека е живо и здраво"
    - "2026-01-11 11:17 Мама: А ќерка ѝ е помлада од тебе"
    - "2026-01-11 11:18 Me: мамоооо"
    - "2026-01-11 11:19 Мама: Ништо не реков"
    - "2026-01-11 11:20 Me: ❤️"
  expected: []

- id: test-mk-talk-02
  language: mk
  category: act_vs_ignore
  difficulty: easy
  scenario: small_talk
  tz: Europe/Skopje
  messages:
    - "2026-02-04 21:35 Goce Rakomet: gledas?"
    - "2026-02-04 21:35 Me: gledam i se nerviram"
    - "2026-02-04 21:36 Goce Rakomet: kako promasi od sest metri be"
    - "2026-02-04 21:37 Me: baba mi ke go dadese"
    - "2026-02-04 21:38 Goce Rakomet: sudiive se katastrofa"
    - "2026-02-04 21:39 Me: sekogas se koga gubime"
    - "2026-02-04 21:39 Goce Rakomet: haha"
    - "2026-02-04 21:39 Goce Rakomet: golmanot barem brani"
    - "2026-02-04 21:40 Me: 14 odbrani"
    - "2026-02-04 21:41 Goce Rakomet: bez nego ke bese 10 razlika"
    - "2026-02-04 21:42 Me: tajm aut"
    - "2026-02-04 21:43 Goce Rakomet: trenerot crven ko piperka"
    - "2026-02-04 21:44 Me: ke pukne covekot"
    - "2026-02-04 21:45 Goce Rakomet: GOOOL"
    - "2026-02-04 21:45 Me: ajdeeee"
    - "2026-02-04 21:45 Goce Rakomet: uste dve minuti"
    - "2026-02-04 21:45 Me: ne mozam da gledam"
    - "2026-02-04 21:45 Goce Rakomet: zena mi me izbrka vo kujna od vikanje"
    - "2026-02-04 21:45 Me: mene kuceto mi se skri"
    - "2026-02-04 21:46 Goce Rakomet: sedmerec!!"
    - "2026-02-04 21:47 Me: 🙏🙏🙏"
    - "2026-02-04 21:48 Goce Rakomet: NERESENO"
    - "2026-02-04 21:49 Me: ko pobeda mi e"
    - "2026-02-04 21:50 Goce Rakomet: ostarev pet godini"
    - "2026-02-04 21:51 Me: lesna nok brat"
  expected: []

- id: test-mk-talk-03
  language: mk
  category: act_vs_ignore
  difficulty: easy
  scenario: small_talk
  tz: Europe/Skopje
  messages:
    - "2026-09-19 10:10 Билјана Другарка: мириса цело маало на пиперки"
    - "2026-09-19 10:10 Me: почна сезоната 🌶"
    - "2026-09-19 10:11 Билјана Другарка: вие направивте?"
    - "2026-09-19 10:11 Me: минатиот викенд, 60 кила"
    - "2026-09-19 10:11 Билјана Другарка: леле"
    - "2026-09-19 10:11 Me: рацете уште ми се црни"
    - "2026-09-19 10:11 Билјана Другарка: со модар патлиџан или без"
    - "2026-09-19 10:12 Me: со малку"
    - "2026-09-19 10:13 Билјана Другарка: свекрва ми вели тоа не е ајвар"
    - "2026-09-19 10:14 Me: свекрва ти е од Струмица, таму е религија"
    - "2026-09-19 10:15 Билјана Другарка: 😂😂"
    - "2026-09-19 10:15 Билјана Другарка: пошто ги најде"
    - "2026-09-19 10:16 Me: 55 на Зелено"
    - "2026-09-19 10:16 Билјана Другарка: кај нас 70"
    - "2026-09-19 10:17 Me: за тие пари сами нека се лупат"
    - "2026-09-19 10:17 Билјана Другарка: колку тегли излегоа"
    - "2026-09-19 10:17 Me: 28"
    - "2026-09-19 10:17 Me: веќе 25"
    - "2026-09-19 10:18 Билјана Другарка: хахаха кој јаде"
    - "2026-09-19 10:19 Me: маж ми со лажица, ноќе"
    - "2026-09-19 10:20 Билјана Другарка: <Media omitted>"
    - "2026-09-19 10:20 Билјана Другарка: ова е нашиот шпорет, од дедо ми"
    - "2026-09-19 10:21 Me: таков чува вкус"
    - "2026-09-19 10:22 Билјана Другарка: и чад"
    - "2026-09-19 10:23 Me: и тоа е вкус"
  expected: []

- id: test-mk-talk-04
  language: mk
  category: act_vs_ignore
  difficulty: easy
  scenario: small_talk
  tz: Europe/Skopje
  messages:
    - "2026-08-17 08:35 Сашо Колега: добредојде назад"
    - "2026-08-17 08:36 Me: не ми зборувај"
    - "2026-08-17 08:36 Сашо Колега: каде бевте на крај"
    - "2026-08-17 08:37 Me: Ситонија"
    - "2026-08-17 08:38 Сашо Колега: гужва?"
    - "2026-08-17 08:39 Me: на Богородица три саати"
    - "2026-08-17 08:39 Сашо Колега: уф"
    - "2026-08-17 08:40 Me: децата се степаа уште кај Велес"
    - "2026-08-17 08:40 Сашо Колега: а морето"
    - "2026-08-17 08:41 Me: стакло"
    - "2026-08-17 08:41 Me: <Media omitted>"
    - "2026-08-17 08:42 Сашо Колега: ееј каква боја"
    - "2026-08-17 08:43 Me: без филтер"
    - "2026-08-17 08:43 Сашо Колега: скапо е годинава велат"
    - "2026-08-17 08:44 Me: гиро 5 евра"
    - "2026-08-17 08:44 Сашо Колега: се сеќавам кога беше две"
    - "2026-08-17 08:45 Me: стари сме"
    - "2026-08-17 08:46 Сашо Колега: ние бевме во Дојран"
    - "2026-08-17 08:47 Me: како беше"
    - "2026-08-17 08:47 Сашо Колега: топло и комарци"
    - "2026-08-17 08:47 Сашо Колега: ама крапот на трска одличен"
    - "2026-08-17 08:48 Me: тоа не сум јал со години"
    - "2026-08-17 08:48 Сашо Колега: поцрне барем?"
    - "2026-08-17 08:49 Me: изгорев првиот ден и толку"
    - "2026-08-17 08:49 Сашо Колега: традиција 😄"
  expected: []

- id: test-mk-talk-05
  language: mk
  category: act_vs_ignore
  difficulty: easy
  scenario: small_talk
  tz: Europe/Skopje
  messages:
    - "2026-04-16 19:20 Maja Sosetka: tvoja e sivata macka na parking?"
    - "2026-04-16 19:21 Me: ne, ama taka misli"
    - "2026-04-16 19:21 Maja Sosetka: haha spie na mojata hauba"
    - "2026-04-16 19:22 Me: toplo i e"
    - "2026-04-16 19:23 Maja Sosetka: ima ime?"
    - "2026-04-16 19:24 Me: decata ja vikaat Direktorka"
    - "2026-04-16 19:25 Maja Sosetka: i lici"
    - "2026-04-16 19:26 Maja Sosetka: me pogledna ko da kasnam na rabota"
    - "2026-04-16 19:27 Me: 😂"
    - "2026-04-16 19:27 Me: ja hranat tri vleza"
    - "2026-04-16 19:28 Maja Sosetka: se gleda"
    - "2026-04-16 19:29 Me: ne jade salama od evtinata"
    - "2026-04-16 19:30 Maja Sosetka: ma daj"
    - "2026-04-16 19:31 Me: ziva vistina"
    - "2026-04-16 19:32 Maja Sosetka: <Media omitted>"
    - "2026-04-16 19:33 Me: vidi ja kako se ispruzila"
    - "2026-04-16 19:34 Maja Sosetka: ko na plaza"
    - "2026-04-16 19:35 Me: lani imase cetiri macinja"
    - "2026-04-16 19:36 Maja Sosetka: kaj se sega"
    - "2026-04-16 19:37 Me: site vdomeni, edno e vo Kumanovo"
    - "2026-04-16 19:37 Maja Sosetka: karieri napravile"
    - "2026-04-16 19:37 Me: na majka im se"
    - "2026-04-16 19:38 Maja Sosetka: jas sum alergicna inace"
    - "2026-04-16 19:38 Me: zatoa tebe te izbra"
    - "2026-04-16 19:39 Maja Sosetka: sigurno 🤧"
  expected: []

- id: test-mk-talk-06
  language: mk
  category: act_vs_ignore
  difficulty: easy
  scenario: small_talk
  tz: Europe/Skopje
  messages:
    - "2026-12-19 09:30 Me: За многу години славата куме! Свети Никола да ве чува"
    - "2026-12-19 09:30 Кум Љупчо: Амин, фала кумашин"
    - "2026-12-19 09:31 Me: Полна куќа?"
    - "2026-12-19 09:32 Кум Љупчо: Од сабајле идат"
    - "2026-12-19 09:33 Me: Колку души годинава"
    - "2026-12-19 09:34 Кум Љупчо: Четириесет, ако не ги броиме децата"
    - "2026-12-19 09:35 Me: Машала"
    - "2026-12-19 09:36 Кум Љупчо: Кумата не спиела две ноќи"
    - "2026-12-19 09:36 Me: Посна сарма?"
    - "2026-12-19 09:37 Кум Љупчо: Сарма, тавче, пастрмка, зелник со праз"
    - "2026-12-19 09:37 Me: Ми потече лигата"
    - "2026-12-19 09:38 Кум Љупчо: Жал ми е што сте болни"
    - "2026-12-19 09:39 Me: И нам, сите тројца кашламе"
    - "2026-12-19 09:39 Кум Љупчо: Тоа оди низ цел град"
    - "2026-12-19 09:40 Me: Малиот го донесе од школо"
    - "2026-12-19 09:41 Кум Љупчо: Тие носат сè освен петки"
    - "2026-12-19 09:42 Me: 😂"
    - "2026-12-19 09:43 Кум Љупчо: <Media omitted>"
    - "2026-12-19 09:44 Me: Каков леб! Сама го месела?"
    - "2026-12-19 09:45 Кум Љупчо: Сама, со шарките од мајка ѝ"
    - "2026-12-19 09:45 Me: Уметност"
    - "2026-12-19 09:46 Кум Љупчо: Попот дојде порано, ме фати по пижами"
    - "2026-12-19 09:47 Me: Хахаха"
    - "2026-12-19 09:47 Кум Љупчо: Ѕвонат пак"
    - "2026-12-19 09:48 Me: Ајде, со здравје и веселба"
  expected: []

- id: test-mk-talk-07
  language: mk
  category: act_vs_ignore
  difficulty: easy
  scenario: small_talk
  tz: Europe/Skopje
  messages:
    - "2026-03-10 22:05 Irena Frizerka: ja dogleda serijata??"
    - "2026-03-10 22:06 Me: sinokja do 2"
    - "2026-03-10 22:07 Irena Frizerka: I???"
    - "2026-03-10 22:08 Me: ne mi se veruva deka brat mu bil"
    - "2026-03-10 22:09 Irena Frizerka: jas znaev od treta epizoda"
    - "2026-03-10 22:10 Me: ne lazi"
    - "2026-03-10 22:11 Irena Frizerka: dobro od sedma"
    - "2026-03-10 22:12 Me: 😂"
    - "2026-03-10 22:12 Irena Frizerka: a krajot?"
    - "2026-03-10 22:13 Me: glup, se ostavija otvoreno"
    - "2026-03-10 22:14 Irena Frizerka: zaradi vtora sezona"
    - "2026-03-10 22:15 Me: ke ja snimaat dve godini"
    - "2026-03-10 22:15 Irena Frizerka: dotogas ke zaboravam koj e koj"
    - "2026-03-10 22:16 Me: glavnata ima prekrasna kosa"
    - "2026-03-10 22:16 Irena Frizerka: perika e"
    - "2026-03-10 22:17 Me: NE"
    - "2026-03-10 22:18 Irena Frizerka: 100% se gleda linijata"
    - "2026-03-10 22:19 Me: profesionalna deformacija"
    - "2026-03-10 22:20 Irena Frizerka: ne mozam film da gledam normalno"
    - "2026-03-10 22:21 Me: jas gledam nokti na site"
    - "2026-03-10 22:21 Irena Frizerka: maz mi zaspa na sekoja epizoda"
    - "2026-03-10 22:22 Me: a posle prasuva koj e ovoj"
    - "2026-03-10 22:23 Irena Frizerka: isto!!!"
    - "2026-03-10 22:23 Me: site se isti"
    - "2026-03-10 22:24 Irena Frizerka: ajde dobra nok 😴"
  expected: []

- id: test-mk-talk-08
  language: mk
  category: act_vs_ignore
  difficulty: easy
  scenario: small_talk
  tz: Europe/Skopje
  messages:
    - "2026-05-22 07:10 Дедо Крсте: ДОБРО УТРО"
    - "2026-05-22 07:10 Me: добро утро дедо, пак ти се големи буквите"
    - "2026-05-22 07:10 Дедо Крсте: НЕ ЗНАМ КАКО СЕ ГАСИ"
    - "2026-05-22 07:11 Me: нема врска 😄"
    - "2026-05-22 07:12 Дедо Крсте: ЦРЕШИТЕ ЗРЕАТ"
    - "2026-05-22 07:13 Me: веќе?"
    - "2026-05-22 07:14 Дедо Крсте: РАНИТЕ"
    - "2026-05-22 07:15 Дедо Крсте: СКОЛОВРАНЦИТЕ ПРВИ ДОЗНАА"
    - "2026-05-22 07:15 Me: а страшилото"
    - "2026-05-22 07:16 Дедо Крсте: СЕДАТ НА НЕГО"
    - "2026-05-22 07:16 Me: хахаха"
    - "2026-05-22 07:17 Дедо Крсте: <Media omitted>"
    - "2026-05-22 07:18 Me: ова е твојот прст дедо"
    - "2026-05-22 07:19 Дедо Крсте: <Media omitted>"
    - "2026-05-22 07:20 Me: е сега да, преубави се"
    - "2026-05-22 07:21 Дедо Крсте: ДОМАТИТЕ СЕ ДО КОЛЕНО"
    - "2026-05-22 07:22 Me: а твоето колено како е"
    - "2026-05-22 07:22 Дедо Крсте: ЗНАЕ КОГА ЌЕ ВРНЕ"
    - "2026-05-22 07:23 Me: подобро од прогноза"
    - "2026-05-22 07:24 Дедо Крсте: БАБА ТИ ВЕЛИ СЛАБ СИ НА СЛИКАТА"
    - "2026-05-22 07:25 Me: од аголот е"
    - "2026-05-22 07:26 Дедо Крсте: ИМА ЛИ РАБОТА"
    - "2026-05-22 07:26 Me: има, фала богу"
    - "2026-05-22 07:26 Дедо Крсте: АРНО Е ТОА"
    - "2026-05-22 07:27 Me: ве сакам двајцата"
  expected: []

- id: test-mk-talk-09
  language: mk
  category: act_vs_ignore
  difficulty: easy
  scenario: small_talk
  tz: Europe/Skopje
  messages:
    - "2026-06-28 18:15 Bojan Bratuced: sega se simnav od Vodno"
    - "2026-06-28 18:16 Me: pes ili zicara"
    - "2026-06-28 18:16 Bojan Bratuced: pes be, za kogo me imas"
    - "2026-06-28 18:16 Me: za covek so zicara"
    - "2026-06-28 18:17 Bojan Bratuced: 😂 sat i petnaeset"
    - "2026-06-28 18:17 Me: ne e loso"
    - "2026-06-28 18:18 Bojan Bratuced: edna baba me prestigna so stapovi"
    - "2026-06-28 18:18 Me: tie se najopasni"
    - "2026-06-28 18:19 Bojan Bratuced: i mi rece ajde mladicu"
    - "2026-06-28 18:20 Me: hahaha"
    - "2026-06-28 18:21 Bojan Bratuced: gore gužva ko na plostad"
    - "2026-06-28 18:22 Me: nedela e"
    - "2026-06-28 18:22 Bojan Bratuced: caj 80 denari"
    - "2026-06-28 18:22 Me: planinski ceni"
    - "2026-06-28 18:23 Bojan Bratuced: <Media omitted>"
    - "2026-06-28 18:24 Me: se gleda cel grad"
    - "2026-06-28 18:25 Bojan Bratuced: retkost, bez magla"
    - "2026-06-28 18:26 Me: jas cel den na kauc"
    - "2026-06-28 18:27 Bojan Bratuced: i toa e sport"
    - "2026-06-28 18:28 Me: dva pati se svrtev"
    - "2026-06-28 18:28 Bojan Bratuced: pazi da ne se povredis"
    - "2026-06-28 18:29 Me: se zagrevav prethodno"
    - "2026-06-28 18:29 Bojan Bratuced: utre nema da mozam da odam"
    - "2026-06-28 18:30 Me: po skali najboli"
    - "2026-06-28 18:31 Bojan Bratuced: znam 😭"
  expected: []

- id: test-mk-talk-10
  language: mk
  category: act_vs_ignore
  difficulty: easy
  scenario: small_talk
  tz: Europe/Skopje
  messages:
    - "2026-04-01 12:30 Тања Сметководство: знаеш што ми направија колегите"
    - "2026-04-01 12:31 Me: што"
    - "2026-04-01 12:31 Тања Сметководство: ми залепија селотејп под глувчето"
    - "2026-04-01 12:31 Me: хахаха први април"
    - "2026-04-01 12:32 Тања Сметководство: дваесет минути рестартирав"
    - "2026-04-01 12:32 Me: 😂😂"
    - "2026-04-01 12:33 Тања Сметководство: и на информатичарот му викав"
    - "2026-04-01 12:34 Me: кутриот"
    - "2026-04-01 12:35 Тања Сметководство: тој го залепил!"
    - "2026-04-01 12:36 Me: е тогаш заслужил"
    - "2026-04-01 12:37 Тања Сметководство: кај вас ништо?"
    - "2026-04-01 12:37 Me: ќерка ми ми стави сол во кафе"
    - "2026-04-01 12:38 Тања Сметководство: и?"
    - "2026-04-01 12:39 Me: го испив, од инает"
    - "2026-04-01 12:40 Тања Сметководство: карактер"
    - "2026-04-01 12:41 Me: уште пијам вода"
    - "2026-04-01 12:41 Тања Сметководство: едно време одевме под маски во школо"
    - "2026-04-01 12:42 Me: јас бев секоја година бубамара"
    - "2026-04-01 12:43 Тања Сметководство: јас каубој, од брат ми костумот"
    - "2026-04-01 12:43 Me: сега сите се Елза"
    - "2026-04-01 12:44 Тања Сметководство: или Спајдермен"
    - "2026-04-01 12:44 Me: сретнав четворица утрово"
    - "2026-04-01 12:45 Тања Сметководство: градот е безбеден значи"
    - "2026-04-01 12:46 Me: никогаш побезбеден"
    - "2026-04-01 12:47 Тања Сметководство: 🕷"
  expected: []

- id: test-mk-talk-11
  language: mk
  category: act_vs_ignore
  difficulty: easy
  scenario: small_talk
  tz: Europe/Skopje
  messages:
    - "2026-11-07 13:40 Zlatko Mehanicar: vidi sto mi vleze vo garaza"
    - "2026-11-07 13:40 Zlatko Mehanicar: <Media omitted>"
    - "2026-11-07 13:40 Me: fico!!"
    - "2026-11-07 13:40 Zlatko Mehanicar: 78ma godina"
    - "2026-11-07 13:41 Me: original boja?"
    - "2026-11-07 13:42 Zlatko Mehanicar: se original, i radioto"
    - "2026-11-07 13:43 Me: tatko mi imase ist, bel"
    - "2026-11-07 13:44 Zlatko Mehanicar: site tatkovci imaa"
    - "2026-11-07 13:45 Me: petmina odevme do Ulcinj so nego"
    - "2026-11-07 13:46 Zlatko Mehanicar: i sator na krov"
    - "2026-11-07 13:46 Me: i lubenica vo noze"
    - "2026-11-07 13:47 Zlatko Mehanicar: hahaha"
    - "2026-11-07 13:48 Me: na Cakor go turkavme"
    - "2026-11-07 13:49 Zlatko Mehanicar: toa bese del od odmorot"
    - "2026-11-07 13:50 Me: cij e"
    - "2026-11-07 13:50 Zlatko Mehanicar: na eden profesor, 84 godini"
    - "2026-11-07 13:51 Me: i vozi?"
    - "2026-11-07 13:51 Zlatko Mehanicar: samo vo nedela do pazar"
    - "2026-11-07 13:52 Me: kolku kilometri ima"
    - "2026-11-07 13:53 Zlatko Mehanicar: 61 iljada"
    - "2026-11-07 13:54 Me: neverojatno"
    - "2026-11-07 13:55 Zlatko Mehanicar: so zica i klesti se popravase se"
    - "2026-11-07 13:56 Me: a sega za sijalica treba laptop"
    - "2026-11-07 13:56 Zlatko Mehanicar: ne mi kazuvaj"
    - "2026-11-07 13:57 Me: mi go razubavi denot"
  expected: []

- id: test-mk-talk-12
  language: mk
  category: act_vs_ignore
  difficulty: easy
  scenario: small_talk
  tz: Europe/Skopje
  messages:
    - "2026-02-13 09:15 Наташа: Среќен роденден Горане! 🎂"
    - "2026-02-13 09:16 Me: Среќен роденден! Здравје и пари"
    - "2026-02-13 09:17 Горан: фала ви луѓе"
    - "2026-02-13 09:18 Наташа: Колку стана"
    - "2026-02-13 09:19 Горан: 29"
    - "2026-02-13 09:20 Me: по кој пат"
    - "2026-02-13 09:21 Горан: по единаесетти"
    - "2026-02-13 09:21 Наташа: 😂"
    - "2026-02-13 09:22 Me: што доби од дома"
    - "2026-02-13 09:23 Горан: чорапи и апарат за притисок"
    - "2026-02-13 09:24 Наташа: Романтика"
    - "2026-02-13 09:25 Горан: 130 со 85 ако ве интересира"
    - "2026-02-13 09:26 Me: за твои години одлично"
    - "2026-02-13 09:27 Горан: еј"
    - "2026-02-13 09:27 Наташа: А децата?"
    - "2026-02-13 09:27 Горан: цртеж. јас сум тој без коса"
    - "2026-02-13 09:27 Горан: <Media omitted>"
    - "2026-02-13 09:28 Me: реализам"
    - "2026-02-13 09:29 Наташа: Талент има детето"
    - "2026-02-13 09:30 Горан: и окото за детали за жал"
    - "2026-02-13 09:31 Me: петок 13ти ти се погоди"
    - "2026-02-13 09:32 Горан: и роден сум во петок"
    - "2026-02-13 09:32 Наташа: Тоа многу објаснува"
    - "2026-02-13 09:33 Горан: ве сакам и јас"
    - "2026-02-13 09:33 Me: 🥳"
  expected: []

- id: test-mk-talk-13
  language: mk
  category: act_vs_ignore
  difficulty: easy
  scenario: small_talk
  tz: Europe/Skopje
  messages:
    - "2026-03-20 10:40 Me: Bajram mubarek Elvira, so zdravje i bereket"
    - "2026-03-20 10:41 Elvira Apteka: Fala ti mnogu komsike 🤍"
    - "2026-03-20 10:41 Me: kako pomina postot"
    - "2026-03-20 10:42 Elvira Apteka: poslednata nedela najteska"
    - "2026-03-20 10:43 Elvira Apteka: kafeto mi falese povekje od leb"
    - "2026-03-20 10:43 Me: te razbiram celosno"
    - "2026-03-20 10:44 Elvira Apteka: utrovo ispiv tri"
    - "2026-03-20 10:45 Me: 😄"
    - "2026-03-20 10:45 Me: baklavata od majka ti?"
    - "2026-03-20 10:46 Elvira Apteka: dve tepsii, 80 kori"
    - "2026-03-20 10:47 Me: sama gi suka?"
    - "2026-03-20 10:48 Elvira Apteka: sama, nikogo ne pusta vo kujna"
    - "2026-03-20 10:49 Me: takva bese i baba mi"
    - "2026-03-20 10:50 Elvira Apteka: recept nema, se e \"kolku ke zeme\""
    - "2026-03-20 10:51 Me: i \"na oko\""
    - "2026-03-20 10:52 Elvira Apteka: tocno 😂"
    - "2026-03-20 10:53 Elvira Apteka: decata sobraa povekje pari od mojata plata"
    - "2026-03-20 10:53 Me: dobar biznis"
    - "2026-03-20 10:54 Elvira Apteka: maliot baknuva raka i na postarot"
    - "2026-03-20 10:54 Me: hahaha pretpriemac"
    - "2026-03-20 10:55 Elvira Apteka: brat mi si dojde od Svajcarija"
    - "2026-03-20 10:55 Me: o kolku ubavo, so familijata?"
    - "2026-03-20 10:56 Elvira Apteka: site, 14 sme na masa"
    - "2026-03-20 10:57 Me: uzivajte"
    - "2026-03-20 10:58 Elvira Apteka: fala, pozdrav do tvoite"
  expected: []

- id: test-mk-talk-14
  language: mk
  category: act_vs_ignore
  difficulty: easy
  scenario: small_talk
  tz: Europe/Skopje
  messages:
    - "2026-07-21 14:10 Пеце Битола: кај си бре чупе"
    - "2026-07-21 14:11 Me: на работа, се топам"
    - "2026-07-21 14:12 Пеце Битола: колку е кај вас"
    - "2026-07-21 14:13 Me: 41"
    - "2026-07-21 14:14 Пеце Битола: кај нас 34, на Пелистер со јакна седат"
    - "2026-07-21 14:15 Me: не ми се фали"
    - "2026-07-21 14:15 Пеце Битола: Скопје е тава"
    - "2026-07-21 14:16 Me: со капак"
    - "2026-07-21 14:16 Пеце Битола: 😄"
    - "2026-07-21 14:16 Пеце Битола: на Широк Сокак нема место за седење"
    - "2026-07-21 14:17 Me: во два попладне?? работи ли некој"
    - "2026-07-21 14:17 Пеце Битола: работиме, од кафуле"
    - "2026-07-21 14:17 Me: господа"
    - "2026-07-21 14:18 Пеце Битола: конзулски град"
    - "2026-07-21 14:19 Me: знам знам, и клавири во секоја куќа"
    - "2026-07-21 14:19 Пеце Битола: е па имаше"
    - "2026-07-21 14:20 Me: како е тетка"
    - "2026-07-21 14:21 Пеце Битола: арна е, се кара со телевизорот"
    - "2026-07-21 14:21 Me: значи здрава"
    - "2026-07-21 14:22 Пеце Битола: ко дрен"
    - "2026-07-21 14:23 Me: а малата"
    - "2026-07-21 14:23 Пеце Битола: положи возачко"
    - "2026-07-21 14:24 Me: браво! од прва?"
    - "2026-07-21 14:25 Пеце Битола: од трета, ама не кажувај"
    - "2026-07-21 14:25 Me: гроб сум"
  expected: []

- id: test-mk-talk-15
  language: mk
  category: act_vs_ignore
  difficulty: easy
  scenario: small_talk
  tz: Europe/Skopje
  messages:
    - "2026-09-07 08:20 Kristina Joga: vtora nedela vo prvo oddelenie i maliot vekje ne saka da odi 😅"
    - "2026-09-07 08:21 Me: zosto"
    - "2026-09-07 08:22 Kristina Joga: veli ja naucil bukvata A i dosta mu e"
    - "2026-09-07 08:22 Me: logicno"
    - "2026-09-07 08:23 Kristina Joga: prasa do koga se odi"
    - "2026-09-07 08:23 Me: i?"
    - "2026-09-07 08:23 Kristina Joga: mu rekov 13 godini"
    - "2026-09-07 08:23 Me: surovo"
    - "2026-09-07 08:24 Kristina Joga: molcese cel pat"
    - "2026-09-07 08:25 Me: 😂😂"
    - "2026-09-07 08:25 Kristina Joga: rancot e pogolem od nego"
    - "2026-09-07 08:25 Me: site se ko zelki"
    - "2026-09-07 08:26 Kristina Joga: ucitelkata e zlatna"
    - "2026-09-07 08:27 Me: toa e najvazno"
    - "2026-09-07 08:27 Kristina Joga: ama viber grupata so roditeli..."
    - "2026-09-07 08:28 Me: uf"
    - "2026-09-07 08:29 Kristina Joga: 140 poraki za boja na papka"
    - "2026-09-07 08:30 Me: i koja pobedi"
    - "2026-09-07 08:31 Kristina Joga: uste se glasa"
    - "2026-09-07 08:32 Me: demokratija"
    - "2026-09-07 08:33 Kristina Joga: tvojata vo koe e sega"
    - "2026-09-07 08:33 Me: sedmo, ne mi zboruva pred drugarki"
    - "2026-09-07 08:33 Kristina Joga: brzo rastat"
    - "2026-09-07 08:33 Me: prebrzo"
    - "2026-09-07 08:33 Kristina Joga: 🥲"
  expected: []

- id: test-mk-talk-16
  language: mk
  category: act_vs_ignore
  difficulty: easy
  scenario: small_talk
  tz: Europe/Skopje
  messages:
    - "2026-11-12 19:05 Методи Книжар: Ја дочитав конечно"
    - "2026-11-12 19:06 Me: Пиреј?"
    - "2026-11-12 19:06 Методи Книжар: Да, по трет пат во животот"
    - "2026-11-12 19:07 Me: И како е на педесет"
    - "2026-11-12 19:08 Методи Книжар: Сосема друга книга"
    - "2026-11-12 19:09 Me: Во средно ми беше мачење"
    - "2026-11-12 19:09 Методи Книжар: Не е за седумнаесет години"
    - "2026-11-12 19:10 Me: Ништо од лектирите не е"
    - "2026-11-12 19:11 Методи Книжар: Сега плачев на две места"
    - "2026-11-12 19:12 Me: Јас така со филмови, и на реклама плачам"
    - "2026-11-12 19:13 Методи Книжар: Годините"
    - "2026-11-12 19:14 Me: Или ноември"
    - "2026-11-12 19:14 Методи Книжар: И тоа. Во пет е мрак"
    - "2026-11-12 19:14 Me: Ми се спие од ручек"
    - "2026-11-12 19:14 Методи Книжар: Костени има на ќоше кај поштата"
    - "2026-11-12 19:14 Me: Пошто"
    - "2026-11-12 19:15 Методи Книжар: Сто денари фишек, половина црвливи"
    - "2026-11-12 19:16 Me: Протеини"
    - "2026-11-12 19:16 Методи Книжар: Хаха"
    - "2026-11-12 19:17 Me: Ама мирисот вреди"
    - "2026-11-12 19:17 Методи Книжар: Мирисот е бесплатен"
    - "2026-11-12 19:18 Me: Засега"
    - "2026-11-12 19:19 Методи Книжар: Не им давај идеи"
    - "2026-11-12 19:20 Me: 😄 Пријатна вечер Методи"
    - "2026-11-12 19:20 Методи Книжар: И тебе"
  expected: []
