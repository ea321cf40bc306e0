# Albanian small talk with no commitment, for the test split. Everyone is invented. Model-written and model-labelled.

- id: test-sq-talk-01
  language: sq
  category: act_vs_ignore
  difficulty: easy
  scenario: small_talk
  tz: Europe/Skopje
  messages:
    - "2026-01-11 10:02 Nana: a je qu"
    - "2026-01-11 10:10 Me: po nane qe moti"
    - "2026-01-11 10:11 Nana: a po bjen bore te ju"
    - "2026-01-11 10:12 Me: pak, spo ze"
    - "2026-01-11 10:12 Nana: ktu deri ne gju"
    - "2026-01-11 10:13 Nana: <Media omitted>"
    - "2026-01-11 10:15 Me: uuu krejt bardh oborri"
    - "2026-01-11 10:16 Nana: baba jot ka dal me lopate qysh ne 7"
    - "2026-01-11 10:17 Me: me ate shpine?"
    - "2026-01-11 10:18 Nana: a ngon ai kend"
    - "2026-01-11 10:18 Me: kurre ska ngu"
    - "2026-01-11 10:20 Nana: femija qysh jane"
    - "2026-01-11 10:22 Me: mire, Era po vizaton, Luani hala flen"
    - "2026-01-11 10:23 Nana: le te flej se rritet"
    - "2026-01-11 10:25 Me: qka po zin sot"
    - "2026-01-11 10:26 Nana: pasul me mish te terun"
    - "2026-01-11 10:26 Me: ahh 😋"
    - "2026-01-11 10:28 Nana: ishte dje halla Zyle, te boni te fala"
    - "2026-01-11 10:30 Me: qysh ish"
    - "2026-01-11 10:31 Nana: mire, veq kambet. 2 ore foli per renë"
    - "2026-01-11 10:32 Me: hahah si gjithmone"
    - "2026-01-11 10:35 Nana: ti a po lodhesh shume"
    - "2026-01-11 10:37 Me: janari i qete o, ska shume pune"
    - "2026-01-11 10:38 Nana: shyqyr pak pushon"
    - "2026-01-11 10:39 Me: ❤️"
  expected: []

- id: test-sq-talk-02
  language: sq
  category: act_vs_ignore
  difficulty: easy
  scenario: small_talk
  tz: Europe/Tirane
  messages:
    - "2026-02-19 22:45 Gerti: e pe?"
    - "2026-02-19 22:46 Me: mos ma kujto"
    - "2026-02-19 22:46 Gerti: në minutën 93 o njeri"
    - "2026-02-19 22:47 Me: mbrojtja si djathë me vrima"
    - "2026-02-19 22:47 Gerti: po penalltia ishte apo jo"
    - "2026-02-19 22:48 Me: për mua jo, ra vetë"
    - "2026-02-19 22:48 Gerti: VAR-i e pa pesë herë"
    - "2026-02-19 22:49 Me: dhe prapë gabim"
    - "2026-02-19 22:50 Gerti: ky trajner s'e sheh verën"
    - "2026-02-19 22:51 Me: s'ka faj ai, s'ka lojtarë"
    - "2026-02-19 22:51 Gerti: 80 milionë harxhuan"
    - "2026-02-19 22:52 Me: për një që rri në stol"
    - "2026-02-19 22:53 Gerti: 😂😂"
    - "2026-02-19 22:55 Gerti: ku e pe"
    - "2026-02-19 22:56 Me: në dyqan, pas qepenit"
    - "2026-02-19 22:56 Gerti: vetëm?"
    - "2026-02-19 22:57 Me: me berberin ngjitur. ai është me të tjerët"
    - "2026-02-19 22:58 Gerti: ouu natë e vështirë"
    - "2026-02-19 22:58 Me: këndonte"
    - "2026-02-19 22:59 Gerti: <Media omitted>"
    - "2026-02-19 23:00 Me: hahaha ku i gjen këto"
    - "2026-02-19 23:01 Gerti: plot interneti"
    - "2026-02-19 23:03 Me: vitin tjetër kampion jemi"
    - "2026-02-19 23:03 Gerti: që nga 2011 këtë thua"
    - "2026-02-19 23:04 Me: shpresa vdes e fundit. natën"
  expected: []

- id: test-sq-talk-03
  language: sq
  category: act_vs_ignore
  difficulty: easy
  scenario: small_talk
  tz: Europe/Skopje
  messages:
    - "2026-03-20 09:30 Hatixhe Komshija: Per hajr Bajrami, me shnet e me familje 🌙"
    - "2026-03-20 09:41 Me: Hajr paq Hatixhe, edhe juve"
    - "2026-03-20 09:42 Hatixhe Komshija: a u lodhe me bakllave"
    - "2026-03-20 09:44 Me: dy tepsi, deri ne 1 te nates"
    - "2026-03-20 09:45 Hatixhe Komshija: une sivjet e bleva, mos i kallxo kujt"
    - "2026-03-20 09:45 Me: 🤐"
    - "2026-03-20 09:46 Hatixhe Komshija: vjehrra tha ma e mira qe ke bo ndonjehere"
    - "2026-03-20 09:47 Me: hahahaha"
    - "2026-03-20 09:47 Hatixhe Komshija: spo di a me u gezu a me u idhnu"
    - "2026-03-20 09:50 Me: a ju erdhen djemte"
    - "2026-03-20 09:52 Hatixhe Komshija: i madhi po, i vogli smuri pushim"
    - "2026-03-20 09:53 Me: eh gurbeti"
    - "2026-03-20 09:54 Hatixhe Komshija: folem me kamere ne mengjes"
    - "2026-03-20 09:55 Me: <Media omitted>"
    - "2026-03-20 09:55 Me: te mijat me fustana te ri"
    - "2026-03-20 09:57 Hatixhe Komshija: mashallah si dy kukulla"
    - "2026-03-20 09:58 Me: i kane mbledh 2000 denare deri tash"
    - "2026-03-20 09:58 Hatixhe Komshija: ma mire se na ne pune"
    - "2026-03-20 10:00 Me: vertet 😂"
    - "2026-03-20 10:02 Hatixhe Komshija: sa e quditshme kafja e mengjesit pas ni muji"
    - "2026-03-20 10:03 Me: une tri i piva"
    - "2026-03-20 10:04 Hatixhe Komshija: shpejt shkoi ramazani sivjet"
    - "2026-03-20 10:05 Me: ditet e shkurta, lehte ish"
    - "2026-03-20 10:07 Hatixhe Komshija: na gjete edhe tjetri shnosh"
    - "2026-03-20 10:08 Me: amin"
  expected: []

- id: test-sq-talk-04
  language: sq
  category: act_vs_ignore
  difficulty: easy
  scenario: small_talk
  tz: Europe/Tirane
  messages:
    - "2026-04-12 16:00 Dr Manjola: E mbarova librin që lexoje ti në dimër"
    - "2026-04-12 16:10 Me: Dhe? Si t'u duk?"
    - "2026-04-12 16:11 Dr Manjola: Njëqind faqet e para të rënda"
    - "2026-04-12 16:11 Dr Manjola: pastaj s'e lëshova dot"
    - "2026-04-12 16:13 Me: Edhe mua ashtu më ndodhi"
    - "2026-04-12 16:14 Dr Manjola: Fundi më mërziti pak"
    - "2026-04-12 16:15 Me: Pse, e prisje të kthehej?"
    - "2026-04-12 16:15 Dr Manjola: Të paktën një letër"
    - "2026-04-12 16:17 Me: Po aty qëndron bukuria"
    - "2026-04-12 16:18 Dr Manjola: Ti gjithmonë me fundet e trishta"
    - "2026-04-12 16:19 Me: Deformim profesional"
    - "2026-04-12 16:21 Dr Manjola: E kanë bërë edhe film"
    - "2026-04-12 16:22 Me: E kam parë, nuk ia vlen"
    - "2026-04-12 16:22 Dr Manjola: Kaq keq?"
    - "2026-04-12 16:24 Me: Gjyshen e kanë hequr fare"
    - "2026-04-12 16:24 Dr Manjola: Personazhin më të mirë!"
    - "2026-04-12 16:25 Me: Pikërisht"
    - "2026-04-12 16:30 Dr Manjola: Çfarë po bën sot?"
    - "2026-04-12 16:32 Me: Në ballkon, me çaj mali"
    - "2026-04-12 16:32 Me: <Media omitted>"
    - "2026-04-12 16:34 Dr Manjola: Të paska çelur jasemini"
    - "2026-04-12 16:35 Me: Pas tre vjetësh"
    - "2026-04-12 16:36 Dr Manjola: Mua më thahet edhe kaktusi"
    - "2026-04-12 16:37 Me: E ujit shumë, prandaj"
    - "2026-04-12 16:38 Dr Manjola: Nga dashuria 😅"
  expected: []

- id: test-sq-talk-05
  language: sq
  category: act_vs_ignore
  difficulty: easy
  scenario: small_talk
  tz: Europe/Skopje
  messages:
    - "2026-05-17 18:00 Liridon: <Media omitted>"
    - "2026-05-17 18:00 Liridon: 2 kile e gjys"
    - "2026-05-17 18:03 Meti: ne treg e ke ble"
    - "2026-05-17 18:04 Me: hahaha edhe qmimi po i doket"
    - "2026-05-17 18:05 Liridon: xheloza"
    - "2026-05-17 18:06 Me: ku e zune"
    - "2026-05-17 18:07 Liridon: te Radika, nen ure"
    - "2026-05-17 18:08 Meti: aty ska peshk qe 10 vjet"
    - "2026-05-17 18:08 Liridon: per ty ska"
    - "2026-05-17 18:10 Me: me qka"
    - "2026-05-17 18:11 Liridon: sekret profesional"
    - "2026-05-17 18:12 Meti: me kartele 💳"
    - "2026-05-17 18:12 Me: 😂😂😂"
    - "2026-05-17 18:15 Liridon: prej ores 5 ne uje kom nejt"
    - "2026-05-17 18:16 Me: a ish ftoft"
    - "2026-05-17 18:17 Liridon: gishtat hala si ndij"
    - "2026-05-17 18:20 Meti: une fjeta deri 11 e jom ma i lumtun"
    - "2026-05-17 18:21 Me: une e kosita barin, kaq sporti jem"
    - "2026-05-17 18:23 Liridon: pleq jeni bo"
    - "2026-05-17 18:24 Meti: foli ky me syza leximi"
    - "2026-05-17 18:25 Liridon: ato jane per grep"
    - "2026-05-17 18:27 Me: qysh e pjek gruja"
    - "2026-05-17 18:28 Liridon: me miell kollomoqi, ne tigan"
    - "2026-05-17 18:29 Meti: ju bofte mire"
    - "2026-05-17 18:30 Liridon: rrofsh"
  expected: []

- id: test-sq-talk-06
  language: sq
  category: act_vs_ignore
  difficulty: easy
  scenario: small_talk
  tz: Europe/Tirane
  messages:
    - "2026-07-26 12:10 Ina Kushërira: ku jeni"
    - "2026-07-26 12:15 Me: ne Himare, dita e fundit"
    - "2026-07-26 12:15 Ina Kushërira: si eshte deti"
    - "2026-07-26 12:16 Me: <Media omitted>"
    - "2026-07-26 12:17 Ina Kushërira: mos me trego 😭"
    - "2026-07-26 12:18 Me: xham fare"
    - "2026-07-26 12:19 Ina Kushërira: ketu 39 grade, asfalti po shkrin"
    - "2026-07-26 12:20 Me: Tirana ne korrik eshte denim"
    - "2026-07-26 12:21 Ina Kushërira: sa ishin shezlonet"
    - "2026-07-26 12:22 Me: 2000 lek"
    - "2026-07-26 12:22 Ina Kushërira: te reja??"
    - "2026-07-26 12:23 Me: te reja te reja"
    - "2026-07-26 12:24 Ina Kushërira: me lire ne Greqi"
    - "2026-07-26 12:25 Me: te gjithe ashtu thone dhe te gjithe ketu jane"
    - "2026-07-26 12:27 Ina Kushërira: u dogje?"
    - "2026-07-26 12:28 Me: si karkalec, qe diten e pare"
    - "2026-07-26 12:28 Ina Kushërira: klasike"
    - "2026-07-26 12:30 Me: Noeli mesoi notin pa krahore"
    - "2026-07-26 12:31 Ina Kushërira: bravooo burri i tezes"
    - "2026-07-26 12:33 Me: sdel me nga uji"
    - "2026-07-26 12:34 Ina Kushërira: po tuneli si ishte"
    - "2026-07-26 12:35 Me: shtate minuta dhe dole matane"
    - "2026-07-26 12:36 Ina Kushërira: mua me pelqente Llogaraja me kos e mjalte"
    - "2026-07-26 12:37 Me: ty te zinte makina cdo here"
    - "2026-07-26 12:38 Ina Kushërira: detaje 😌"
  expected: []

- id: test-sq-talk-07
  language: sq
  category: act_vs_ignore
  difficulty: easy
  scenario: small_talk
  tz: Europe/Skopje
  messages:
    - "2026-09-27 11:00 Baca Rexhep: Tungjatjeta. A jeni mire me shendet"
    - "2026-09-27 11:12 Me: Mirë baca Rexhep, ju si jeni?"
    - "2026-09-27 11:15 Baca Rexhep: Si pleqte. Sot po pjekim speca"
    - "2026-09-27 11:16 Me: Ajvar a?"
    - "2026-09-27 11:19 Baca Rexhep: Po. 120 kile"
    - "2026-09-27 11:20 Me: Për krejt mahallën paska"
    - "2026-09-27 11:24 Baca Rexhep: Gjysma shkon ne Gjermani"
    - "2026-09-27 11:25 Me: Sa ishin sivjet specat?"
    - "2026-09-27 11:28 Baca Rexhep: 45 denare. Vjet 35"
    - "2026-09-27 11:29 Me: Çdo gjë është shtrenjtuar"
    - "2026-09-27 11:33 Baca Rexhep: Po jane te mire. Me mish"
    - "2026-09-27 11:34 Baca Rexhep: <Media omitted>"
    - "2026-09-27 11:36 Me: Po më vjen era deri këtu"
    - "2026-09-27 11:40 Baca Rexhep: Plaka komandon une perziej"
    - "2026-09-27 11:41 Me: Ashtu është rendi 😄"
    - "2026-09-27 11:45 Baca Rexhep: 48 vjet keshtu"
    - "2026-09-27 11:46 Me: Edhe njëqind tjera"
    - "2026-09-27 11:50 Baca Rexhep: Faleminderit. Ju a beni"
    - "2026-09-27 11:52 Me: Jo, s'kemi ku në banesë"
    - "2026-09-27 11:55 Baca Rexhep: Banesa eshte kafaz"
    - "2026-09-27 11:56 Me: Keni të drejtë"
    - "2026-09-27 12:00 Baca Rexhep: Rrushi sivjet i dobet. E rrahu bresheri"
    - "2026-09-27 12:02 Me: Gjynah. Po mollët?"
    - "2026-09-27 12:06 Baca Rexhep: Mollet plot. Te fala babes"
    - "2026-09-27 12:07 Me: Me të mira, ditë të mbarë"
  expected: []

- id: test-sq-talk-08
  language: sq
  category: act_vs_ignore
  difficulty: easy
  scenario: small_talk
  tz: Europe/Skopje
  messages:
    - "2026-08-16 13:00 Dafina: a je gjalle"
    - "2026-08-16 13:20 Me: gjysa"
    - "2026-08-16 13:20 Me: kambet si ndij prej valles"
    - "2026-08-16 13:21 Dafina: kur u kthyt"
    - "2026-08-16 13:22 Me: ne 3 e gjys"
    - "2026-08-16 13:22 Dafina: qysh ish nusja"
    - "2026-08-16 13:23 Me: si yll, tre fustana i ndrroi"
    - "2026-08-16 13:24 Me: <Media omitted>"
    - "2026-08-16 13:25 Dafina: uaa dimijat 😍"
    - "2026-08-16 13:26 Me: te gjyshes i kish"
    - "2026-08-16 13:27 Dafina: sa veta ishin"
    - "2026-08-16 13:28 Me: 450"
    - "2026-08-16 13:28 Dafina: dasem e vogel pra"
    - "2026-08-16 13:29 Me: veq te afermit 😂"
    - "2026-08-16 13:31 Dafina: muzika?"
    - "2026-08-16 13:32 Me: aq e zeshme qe hala me fishkllon veshi"
    - "2026-08-16 13:33 Dafina: a ish Blerta"
    - "2026-08-16 13:34 Me: po, me te fejumin. djale i urte"
    - "2026-08-16 13:35 Dafina: a te pyeten ty kur"
    - "2026-08-16 13:35 Me: 14 here, i numrova"
    - "2026-08-16 13:36 Dafina: hahahah rekord"
    - "2026-08-16 13:38 Me: e ti qka bone"
    - "2026-08-16 13:39 Dafina: serial e lubenice"
    - "2026-08-16 13:40 Me: ma e meqme ke dal"
    - "2026-08-16 13:41 Dafina: gjithmone 💅"
  expected: []

- id: test-sq-talk-09
  language: sq
  category: act_vs_ignore
  difficulty: easy
  scenario: small_talk
  tz: Europe/Tirane
  messages:
    - "2026-10-14 19:00 Ish-kolegu Bledi: Gëzuar ditëlindjen, edhe 100! 🎂"
    - "2026-10-14 19:12 Me: Faleminderit Bledi, s'harron kurrë"
    - "2026-10-14 19:13 Ish-kolegu Bledi: Facebook-u s'harron"
    - "2026-10-14 19:13 Me: Të paktën i sinqertë"
    - "2026-10-14 19:15 Ish-kolegu Bledi: Sa u bënë?"
    - "2026-10-14 19:16 Me: 39 për të gjashtën herë"
    - "2026-10-14 19:16 Ish-kolegu Bledi: 😂"
    - "2026-10-14 19:18 Me: Si shkon Torontoja?"
    - "2026-10-14 19:20 Ish-kolegu Bledi: Ftohtë, e pastër, e mërzitshme"
    - "2026-10-14 19:21 Me: Vajzat?"
    - "2026-10-14 19:22 Ish-kolegu Bledi: E madhja filloi gjimnazin"
    - "2026-10-14 19:22 Me: S'e besoj, dje ishte në karrocë"
    - "2026-10-14 19:24 Ish-kolegu Bledi: Më korrigjon anglishten tani"
    - "2026-10-14 19:25 Me: Po shqipen e flasin?"
    - "2026-10-14 19:26 Ish-kolegu Bledi: Vetëm kur duan lekë"
    - "2026-10-14 19:28 Me: Zyrën tonë të vjetër e shembën, e di?"
    - "2026-10-14 19:29 Ish-kolegu Bledi: Jo! Çfarë bënë?"
    - "2026-10-14 19:29 Me: Kullë, çfarë tjetër"
    - "2026-10-14 19:31 Ish-kolegu Bledi: Po byrektorja poshtë?"
    - "2026-10-14 19:32 Me: Ajo rezistoi"
    - "2026-10-14 19:33 Ish-kolegu Bledi: Atë byrek e shoh në ëndërr"
    - "2026-10-14 19:35 Me: Është zvogëluar, s'ke humbur shumë"
    - "2026-10-14 19:36 Ish-kolegu Bledi: Si e festove?"
    - "2026-10-14 19:38 Me: Tortë në shtëpi, qetë"
    - "2026-10-14 19:39 Ish-kolegu Bledi: Më e mira. Të fala të gjithëve"
  expected: []

- id: test-sq-talk-10
  language: sq
  category: act_vs_ignore
  difficulty: easy
  scenario: small_talk
  tz: Europe/Skopje
  messages:
    - "2026-11-12 20:30 Arta Motra: kemi antar te ri ne familje"
    - "2026-11-12 20:31 Me: qkaaa"
    - "2026-11-12 20:31 Arta Motra: <Media omitted>"
    - "2026-11-12 20:32 Me: ma ndale zemren, mace qenka"
    - "2026-11-12 20:32 Arta Motra: hahaha"
    - "2026-11-12 20:33 Me: ku e gjete"
    - "2026-11-12 20:34 Arta Motra: nen kerr, tu u dridh"
    - "2026-11-12 20:35 Me: e shkreta. sa e ka"
    - "2026-11-12 20:36 Arta Motra: nja dy muj tha veterineri"
    - "2026-11-12 20:37 Me: emrin?"
    - "2026-11-12 20:37 Arta Motra: Pite"
    - "2026-11-12 20:38 Me: serioz"
    - "2026-11-12 20:39 Arta Motra: femija e zgjodhen"
    - "2026-11-12 20:40 Me: e Bujari qka tha"
    - "2026-11-12 20:41 Arta Motra: tha ose une ose macja"
    - "2026-11-12 20:41 Me: dhe"
    - "2026-11-12 20:42 Arta Motra: <Media omitted>"
    - "2026-11-12 20:42 Arta Motra: qe ku flejne bashke"
    - "2026-11-12 20:43 Me: 😂😂 sa zgjati"
    - "2026-11-12 20:44 Arta Motra: 40 minuta"
    - "2026-11-12 20:46 Me: a han"
    - "2026-11-12 20:47 Arta Motra: si ujk. edhe perden e ka grris"
    - "2026-11-12 20:48 Me: ajo perde gjithsesi ish e keqe"
    - "2026-11-12 20:49 Arta Motra: ti ma ke ble"
    - "2026-11-12 20:50 Me: ups"
  expected: []

- id: test-sq-talk-11
  language: sq
  category: act_vs_ignore
  difficulty: easy
  scenario: small_talk
  tz: Europe/Tirane
  messages:
    - "2026-06-19 08:10 Rea: Ikën dritat edhe te ju?"
    - "2026-06-19 08:12 Me: Po, gjithë rruga"
    - "2026-06-19 08:13 Ilirjan: Te ne ka"
    - "2026-06-19 08:13 Rea: Ti ke gjenerator, s'vlen"
    - "2026-06-19 08:14 Ilirjan: 😎"
    - "2026-06-19 08:16 Me: Më zuri me ekspresin përgjysmë"
    - "2026-06-19 08:17 Rea: Tragjedi"
    - "2026-06-19 08:18 Ilirjan: Po gërmojnë te kryqëzimi, mos kanë prerë gjë"
    - "2026-06-19 08:19 Me: Hera e tretë që e hapin atë trotuar"
    - "2026-06-19 08:20 Rea: Kërkojnë thesar"
    - "2026-06-19 08:22 Ilirjan: Gjetën një tub nga koha e Italisë"
    - "2026-06-19 08:23 Me: Më i fortë se të rinjtë me siguri"
    - "2026-06-19 08:25 Rea: Sa qetësi pa muzikën e lokalit"
    - "2026-06-19 08:26 Me: Dëgjohen zogjtë"
    - "2026-06-19 08:27 Ilirjan: S'e dija që kemi zogj"
    - "2026-06-19 08:30 Rea: Bliri paska çelur, e ndieni?"
    - "2026-06-19 08:31 Me: Po, mua më jep alergji"
    - "2026-06-19 08:32 Ilirjan: Prandaj teshtin që nga maji"
    - "2026-06-19 08:33 Me: Dëgjohet deri aty?"
    - "2026-06-19 08:33 Ilirjan: Deri te pazari"
    - "2026-06-19 08:41 Rea: Erdhën!"
    - "2026-06-19 08:41 Me: Edhe këtu"
    - "2026-06-19 08:42 Rea: U ndez edhe muzika 🙄"
    - "2026-06-19 08:43 Ilirjan: Lamtumirë zogj"
    - "2026-06-19 08:44 Me: Punë të mbarë komshinj"
  expected: []

- id: test-sq-talk-12
  language: sq
  category: act_vs_ignore
  difficulty: easy
  scenario: small_talk
  tz: Europe/Skopje
  messages:
    - "2026-02-03 07:30 Valon Palestra: a po te dhemin"
    - "2026-02-03 07:41 Me: shkalleve po zbres mbrapsht"
    - "2026-02-03 07:42 Valon Palestra: hahah dita e dyte o ma e keqja"
    - "2026-02-03 07:43 Me: as kolli spo guxoj"
    - "2026-02-03 07:44 Valon Palestra: dmth ka punu"
    - "2026-02-03 07:45 Me: ti sa vjet ki qe ushtron"
    - "2026-02-03 07:46 Valon Palestra: 12"
    - "2026-02-03 07:46 Me: e hala te dhemin?"
    - "2026-02-03 07:47 Valon Palestra: qdo te marte"
    - "2026-02-03 07:48 Me: motivim i madh flm"
    - "2026-02-03 07:50 Valon Palestra: 😂"
    - "2026-02-03 07:52 Me: u mata sot, njejte"
    - "2026-02-03 07:53 Valon Palestra: peshorja rren"
    - "2026-02-03 07:53 Me: edhe pantollat po rrejne?"
    - "2026-02-03 07:54 Valon Palestra: ata jo"
    - "2026-02-03 07:56 Me: fajin e ka flija e vjehrres"
    - "2026-02-03 07:57 Valon Palestra: flijes si thuhet jo, ajo so mekat"
    - "2026-02-03 07:58 Me: qe trajner"
    - "2026-02-03 08:00 Valon Palestra: a e pe sa u zbraz salla"
    - "2026-02-03 08:01 Me: po, ne janar ska pas vend"
    - "2026-02-03 08:02 Valon Palestra: qdo vjet njejte, shkurti i qet"
    - "2026-02-03 08:04 Me: e smogu sot zi e ma zi"
    - "2026-02-03 08:05 Valon Palestra: Vodno spo shihet hiq"
    - "2026-02-03 08:06 Me: as ndertesa karshi"
    - "2026-02-03 08:07 Valon Palestra: Shkupi jone 😷"
  expected: []

- id: test-sq-talk-13
  language: sq
  category: act_vs_ignore
  difficulty: easy
  scenario: small_talk
  tz: Europe/Tirane
  messages:
    - "2026-12-28 15:00 Klientja Zamira: Gëzuar festat ju dhe stafit! 🎄"
    - "2026-12-28 15:15 Me: Gëzuar zonja Zamira, gjithë të mirat"
    - "2026-12-28 15:16 Klientja Zamira: Si po e mbyllni vitin?"
    - "2026-12-28 15:18 Me: Të lodhur, por të kënaqur"
    - "2026-12-28 15:19 Klientja Zamira: Ashtu duhet"
    - "2026-12-28 15:20 Me: Ju i keni fëmijët pranë?"
    - "2026-12-28 15:22 Klientja Zamira: Erdhën të dy nga Italia mbrëmë"
    - "2026-12-28 15:22 Me: Sytë dritë!"
    - "2026-12-28 15:24 Klientja Zamira: Shtëpia u bë si stacion treni"
    - "2026-12-28 15:25 Me: Zhurmë e bukur ajo"
    - "2026-12-28 15:27 Klientja Zamira: Nipi i vogël flet gjysmë italisht"
    - "2026-12-28 15:27 Klientja Zamira: më thërret nonna"
    - "2026-12-28 15:28 Me: Sa i ëmbël"
    - "2026-12-28 15:30 Klientja Zamira: <Media omitted>"
    - "2026-12-28 15:31 Me: Ju ngjaka shumë në sy"
    - "2026-12-28 15:32 Klientja Zamira: Të gjithë ma thonë"
    - "2026-12-28 15:34 Me: Gjelin e gjetët?"
    - "2026-12-28 15:35 Klientja Zamira: Nga Lushnja, shtatë kile"
    - "2026-12-28 15:36 Me: Me përshesh?"
    - "2026-12-28 15:37 Klientja Zamira: Pa përshesh s'ka Vit të Ri"
    - "2026-12-28 15:39 Me: Edhe im atë këtë thotë"
    - "2026-12-28 15:41 Klientja Zamira: Fishekzjarret kanë nisur që tani te ne"
    - "2026-12-28 15:42 Me: Qeni im rri nën krevat"
    - "2026-12-28 15:43 Klientja Zamira: I ziu. Vit të mbarë!"
    - "2026-12-28 15:44 Me: Edhe juve 🥂"
  expected: []

- id: test-sq-talk-14
  language: sq
  category: act_vs_ignore
  difficulty: easy
  scenario: small_talk
  tz: Europe/Skopje
  messages:
    - "2026-04-23 13:05 Djali Art: babb"
    - "2026-04-23 13:09 Me: hë"
    - "2026-04-23 13:09 Djali Art: qelloje sa mora ne mat"
    - "2026-04-23 13:10 Me: 3"
    - "2026-04-23 13:10 Djali Art: flm per besimin"
    - "2026-04-23 13:11 Djali Art: 5!!!"
    - "2026-04-23 13:12 Me: ooo bravo 👏"
    - "2026-04-23 13:12 Me: vet a?"
    - "2026-04-23 13:13 Djali Art: vet bre"
    - "2026-04-23 13:14 Me: ne mu ke gja"
    - "2026-04-23 13:15 Djali Art: mami tha qe ti ke pas 2"
    - "2026-04-23 13:16 Me: mami flet shume"
    - "2026-04-23 13:16 Djali Art: 💀"
    - "2026-04-23 13:18 Me: e Rroni sa mori"
    - "2026-04-23 13:19 Djali Art: 4, o idhnu"
    - "2026-04-23 13:20 Me: i kalon"
    - "2026-04-23 13:22 Djali Art: profesori sot erdh me dy kepuce te ndryshme"
    - "2026-04-23 13:23 Me: hahaha a e vrejti"
    - "2026-04-23 13:24 Djali Art: ne oren e katert"
    - "2026-04-23 13:25 Me: i shkreti"
    - "2026-04-23 13:27 Me: a ke hanger"
    - "2026-04-23 13:28 Djali Art: burek me jogurt"
    - "2026-04-23 13:29 Me: prap"
    - "2026-04-23 13:29 Djali Art: burek is life"
    - "2026-04-23 13:30 Me: 🤦‍♂️"
  expected: []

- id: test-sq-talk-15
  language: sq
  category: act_vs_ignore
  difficulty: easy
  scenario: small_talk
  tz: Europe/Skopje
  messages:
    - "2026-07-31 17:00 Ismet Taksi: a e ke pa qytetin"
    - "2026-07-31 17:06 Me: mos fol, 40 minuta per 2 kilometra"
    - "2026-07-31 17:07 Ismet Taksi: krejt targa te huja"
    - "2026-07-31 17:08 Me: ZH, M, S, BG"
    - "2026-07-31 17:09 Ismet Taksi: sot numrova 6 kolona dasmash"
    - "2026-07-31 17:10 Me: e premte hala"
    - "2026-07-31 17:11 Ismet Taksi: neser ka me kon kijamet"
    - "2026-07-31 17:13 Me: per ty mire, ka pune"
    - "2026-07-31 17:14 Ismet Taksi: qka me vyn kur rri ne vend"
    - "2026-07-31 17:15 Me: edhe ajo"
    - "2026-07-31 17:17 Ismet Taksi: njoni me pyeti a po pranon franga"
    - "2026-07-31 17:18 Me: e ti"
    - "2026-07-31 17:18 Ismet Taksi: edhe dele pranoj i thashe"
    - "2026-07-31 17:19 Me: 😂😂"
    - "2026-07-31 17:22 Ismet Taksi: ne Tabanoc 3 ore pritje thojshin"
    - "2026-07-31 17:23 Me: me femije ne kete vape, gjynah"
    - "2026-07-31 17:24 Ismet Taksi: malli i bjen, qka me bo"
    - "2026-07-31 17:26 Me: pa ta ish shkret ky vend"
    - "2026-07-31 17:27 Ismet Taksi: ne shtator prap veq na e qente"
    - "2026-07-31 17:28 Me: e mandej na merr malli per zhurme"
    - "2026-07-31 17:30 Ismet Taksi: njeri kurre si knaqet"
    - "2026-07-31 17:32 Me: a po te punon klima"
    - "2026-07-31 17:33 Ismet Taksi: po, dritarja"
    - "2026-07-31 17:33 Me: modeli klasik"
    - "2026-07-31 17:34 Ismet Taksi: gjermane origjinale"
  expected: []

- id: test-sq-talk-16
  language: sq
  category: act_vs_ignore
  difficulty: easy
  scenario: small_talk
  tz: Europe/Tirane
  messages:
    - "2026-10-25 09:00 Besmir Fqinji: Sa është ora te ti?"
    - "2026-10-25 09:03 Me: 9 në telefon, 10 te furra"
    - "2026-10-25 09:04 Besmir Fqinji: E dija që diçka s'shkonte"
    - "2026-10-25 09:04 Me: Ndërroi ora mbrëmë"
    - "2026-10-25 09:05 Besmir Fqinji: U ngrita kot herët"
    - "2026-10-25 09:06 Me: Makina ime tani është e saktë, pas shtatë muajsh"
    - "2026-10-25 09:07 Besmir Fqinji: Durimi shpërblehet"
    - "2026-10-25 09:10 Me: Si kalove dje?"
    - "2026-10-25 09:12 Besmir Fqinji: Ishim në Dajt, në këmbë"
    - "2026-10-25 09:12 Me: Deri lart?"
    - "2026-10-25 09:13 Besmir Fqinji: Deri te restoranti i parë"
    - "2026-10-25 09:13 Me: Alpinist i vërtetë"
    - "2026-10-25 09:15 Besmir Fqinji: <Media omitted>"
    - "2026-10-25 09:16 Me: Çfarë ngjyrash paska pylli"
    - "2026-10-25 09:17 Besmir Fqinji: Vjeshta është stina më e bukur"
    - "2026-10-25 09:18 Me: Unë jam për pranverën"
    - "2026-10-25 09:20 Besmir Fqinji: Mblodhëm edhe gështenja"
    - "2026-10-25 09:21 Me: Ishin të mira?"
    - "2026-10-25 09:22 Besmir Fqinji: Gjysma me banorë brenda"
    - "2026-10-25 09:22 Me: Proteinë 😄"
    - "2026-10-25 09:25 Besmir Fqinji: Ti ç'bëre?"
    - "2026-10-25 09:26 Me: Hiç, pashë një film të vjetër shqiptar"
    - "2026-10-25 09:27 Besmir Fqinji: Cilin?"
    - "2026-10-25 09:28 Me: Kapedanin, për të njëzetën herë"
    - "2026-10-25 09:29 Besmir Fqinji: S'vjetrohet kurrë"
  expected: []
