- id: dev-sq-talk-01
  language: sq
  category: act_vs_ignore
  difficulty: easy
  scenario: small_talk
  tz: Europe/Tirane
  messages:
    - "2026-01-11 09:40 Mami: U zgjove?"
    - "2026-01-11 09:52 Me: po ma, tani"
    - "2026-01-11 09:53 Mami: Ketu ka rene bore gjithe naten"
    - "2026-01-11 09:55 Mami: <Media omitted>"
    - "2026-01-11 09:56 Me: uaa sa paska bere"
    - "2026-01-11 09:56 Me: ne tirane vetem shi e balte"
    - "2026-01-11 09:58 Mami: Yt ate doli me lopate qe ne 7"
    - "2026-01-11 09:59 Me: me ate mes qe ka?"
    - "2026-01-11 10:01 Mami: Kush e mban. Doli komshiu dhe s'mund te mbetej pas"
    - "2026-01-11 10:02 Me: gara e pervitshme 😂"
    - "2026-01-11 10:04 Mami: Tani rri shtrire dhe ofshan"
    - "2026-01-11 10:05 Me: ngrohte e keni?"
    - "2026-01-11 10:07 Mami: Soba bubullon. Kam vene lakrorin"
    - "2026-01-11 10:07 Me: me ca"
    - "2026-01-11 10:09 Mami: Me qepe e domate"
    - "2026-01-11 10:10 Me: mos ma thuaj se po ha biskota"
    - "2026-01-11 10:12 Mami: Prandaj je bere si fije"
    - "2026-01-11 10:13 Me: kam shtuar 3 kile nga festat"
    - "2026-01-11 10:15 Mami: Nuk te duken. Cupa si eshte"
    - "2026-01-11 10:17 Me: i ra dhembi i pare dje"
    - "2026-01-11 10:17 Me: <Media omitted>"
    - "2026-01-11 10:20 Mami: O shpirti i nenes"
    - "2026-01-11 10:21 Mami: Njesoj si ti ne ate moshe"
    - "2026-01-11 10:23 Me: dhe kokeforte njesoj"
    - "2026-01-11 10:25 Mami: Ate e ka nga gjyshi. Ju puth"
  expected: []
- id: dev-sq-talk-02
  language: sq
  category: act_vs_ignore
  difficulty: easy
  scenario: small_talk
  tz: Europe/Belgrade
  messages:
    - "2026-02-21 20:02 Labi: a po e kqyr basketin"
    - "2026-02-21 20:04 Me: po, n'telefon, fmit e kan zan televizorin"
    - "2026-02-21 20:05 Labi: une n'palester jom"
    - "2026-02-21 20:05 Labi: <Media omitted>"
    - "2026-02-21 20:06 Me: plot koka"
    - "2026-02-21 20:07 Labi: s'ka vend as n'shkalle"
    - "2026-02-21 20:19 Me: qka po bon ky amerikani bre"
    - "2026-02-21 20:20 Labi: 0 prej 6"
    - "2026-02-21 20:20 Labi: daja jem gjun ma mire"
    - "2026-02-21 20:21 Me: daja yt ka lujt dikur a"
    - "2026-02-21 20:22 Labi: jo, qaty osht puna"
    - "2026-02-21 20:22 Me: hahahaha"
    - "2026-02-21 20:51 Labi: 9 mrapa n'pushim"
    - "2026-02-21 20:53 Me: e humbim kete, po ma ndjen zemra"
    - "2026-02-21 20:54 Labi: mos ndill"
    - "2026-02-21 21:28 Me: ooo treshi"
    - "2026-02-21 21:29 Labi: barazim!!!"
    - "2026-02-21 21:37 Me: m'ngriu interneti, qka u bo"
    - "2026-02-21 21:38 Me: Labi"
    - "2026-02-21 21:38 Me: foool"
    - "2026-02-21 21:42 Labi: FITUMMM n'sekonden e fundit"
    - "2026-02-21 21:42 Labi: amerikani e qiti"
    - "2026-02-21 21:43 Me: gjithmone kom besu n'to"
    - "2026-02-21 21:45 Labi: edhe une 😂 zanin s'e kom hiq"
    - "2026-02-21 21:46 Me: gruja jote e gzume"
  expected: []
- id: dev-sq-talk-03
  language: sq
  category: act_vs_ignore
  difficulty: easy
  scenario: small_talk
  tz: Europe/Skopje
  messages:
    - "2026-03-20 10:05 Daja Refik: Për hajr Bajrami nip"
    - "2026-03-20 10:12 Me: Hajr paç dajë, me gjithë familje"
    - "2026-03-20 10:14 Daja Refik: A ishe në xhami"
    - "2026-03-20 10:15 Me: Isha, mbetëm në oborr, s'kishte vend"
    - "2026-03-20 10:17 Daja Refik: Edhe këtu në Malmö plot. Dy gradë jashtë"
    - "2026-03-20 10:18 Me: Te ne diell, kanë çelë kumbullat"
    - "2026-03-20 10:20 Daja Refik: Ajo te bunari a asht hala"
    - "2026-03-20 10:22 Me: <Media omitted>"
    - "2026-03-20 10:22 Me: Qe, e bardhë krejt"
    - "2026-03-20 10:26 Daja Refik: Eh. Atë e ka mbjellë babgjyshi kur linda unë"
    - "2026-03-20 10:27 Me: S'e kam ditë"
    - "2026-03-20 10:29 Daja Refik: Ma mirë po mbahet se unë"
    - "2026-03-20 10:30 Me: Hajt se djalë i ri je"
    - "2026-03-20 10:33 Daja Refik: Si të shkoi agjërimi"
    - "2026-03-20 10:35 Me: Lehtë, ditët e shkurta. Veç kafja më mungoi"
    - "2026-03-20 10:35 Me: Sot i piva tri"
    - "2026-03-20 10:38 Daja Refik: Bakllavën kush e bani"
    - "2026-03-20 10:39 Me: Nana, 60 petë"
    - "2026-03-20 10:42 Daja Refik: Motra ime s'ka shoqe. Këtu e blejmë të gatshme"
    - "2026-03-20 10:44 Me: Fëmijët kanë mbledhë ma shumë pare se unë krejt javën në dyqan"
    - "2026-03-20 10:47 Daja Refik: Haha neve na jepshin nga një sheqer"
    - "2026-03-20 10:48 Me: Tash as s'e kqyrin sheqerin"
    - "2026-03-20 10:51 Daja Refik: Tjetër kohë"
    - "2026-03-20 10:53 Me: Po bie zilja, erdhën mysafirët e parë"
    - "2026-03-20 10:54 Daja Refik: Hajt, selam krejtve"
  expected: []
- id: dev-sq-talk-04
  language: sq
  category: act_vs_ignore
  difficulty: easy
  scenario: small_talk
  tz: Europe/Tirane
  messages:
    - "2026-04-08 22:10 Enxhi: e mbarove serialin??"
    - "2026-04-08 22:12 Me: jam te seria 7 mos fol"
    - "2026-04-08 22:12 Enxhi: 🤐"
    - "2026-04-08 22:13 Me: ky doktori sme mbush syrin"
    - "2026-04-08 22:13 Enxhi: hmmm"
    - "2026-04-08 22:14 Me: ca hmmm"
    - "2026-04-08 22:14 Enxhi: asgje, nje hmmm neutrale"
    - "2026-04-08 22:15 Me: ai e ka vrare e di une"
    - "2026-04-08 22:16 Enxhi: po shtepine e saj e pe? me ate rroge mesueseje"
    - "2026-04-08 22:17 Me: me pamje nga deti dhe"
    - "2026-04-08 22:17 Me: une me dy dyqane rri me qera"
    - "2026-04-08 22:18 Enxhi: dhe zgjohet me floke te bera"
    - "2026-04-08 22:19 Me: 😂😂"
    - "2026-04-08 22:21 Enxhi: Andi fjeti qe ne serine e pare, tani ben sikur i kupton te gjitha"
    - "2026-04-08 22:22 Me: i imi pyet kush eshte kjo cdo 5 minuta"
    - "2026-04-08 22:58 Me: JOOO"
    - "2026-04-08 22:58 Me: motra????"
    - "2026-04-08 22:59 Enxhi: hahahaha me ne fund"
    - "2026-04-08 22:59 Enxhi: 3 dite e mbajta brenda"
    - "2026-04-08 23:00 Me: i shkreti doktor sa e shava"
    - "2026-04-08 23:01 Enxhi: thone qe sezoni 2 del ne vjeshte"
    - "2026-04-08 23:02 Me: me ca, vdiqen te gjithe"
    - "2026-04-08 23:03 Enxhi: gjejne ata ndonje binjak"
    - "2026-04-08 23:05 Me: po me mbyllen syte. naten zemer"
    - "2026-04-08 23:05 Enxhi: naten 😘"
  expected: []
- id: dev-sq-talk-05
  language: sq
  category: act_vs_ignore
  difficulty: easy
  scenario: small_talk
  tz: Europe/Tirane
  messages:
    - "2026-05-05 17:02 Prof. Llazari: Mirëmbrëma. Ju kujtova sot, kalova nga gjimnazi ynë."
    - "2026-05-05 17:15 Me: Profesor! Sa gëzim. Si jeni me shëndet?"
    - "2026-05-05 17:19 Prof. Llazari: Si makinë e vjetër: ndizem me vonesë, por ec."
    - "2026-05-05 17:20 Me: Humorin e paskeni të ri"
    - "2026-05-05 17:24 Prof. Llazari: E kishin lyer shkollën. Të verdhë."
    - "2026-05-05 17:24 Prof. Llazari: <Media omitted>"
    - "2026-05-05 17:26 Me: S'e njoha fare. Po bliri i oborrit?"
    - "2026-05-05 17:29 Prof. Llazari: Aty është, majtas. Nuk më hyri në fotografi."
    - "2026-05-05 17:30 Me: Nën atë pemë kopjonim detyrat tuaja"
    - "2026-05-05 17:33 Prof. Llazari: E di. Dukej nga salla e mësuesve."
    - "2026-05-05 17:34 Me: Dhe s'na thatë kurrë gjë?!"
    - "2026-05-05 17:37 Prof. Llazari: Së paku i shkruanit një herë me dorë."
    - "2026-05-05 17:38 Me: 😄"
    - "2026-05-05 17:41 Prof. Llazari: Sa nxënës ishit në klasë, ju kujtohet?"
    - "2026-05-05 17:42 Me: Dyzet e dy"
    - "2026-05-05 17:45 Prof. Llazari: Tani janë katërmbëdhjetë."
    - "2026-05-05 17:47 Me: Edhe nga ne vetëm gjashtë kemi mbetur në qytet"
    - "2026-05-05 17:50 Prof. Llazari: Po libraria juaj si ecën?"
    - "2026-05-05 17:52 Me: Mbahet. Më shumë me fletore se me romane"
    - "2026-05-05 17:56 Prof. Llazari: Unë po rilexoj Kutelin. Çdo dhjetë vjet më del libër tjetër."
    - "2026-05-05 17:58 Me: Ju ma dhatë të parin, në vit të dytë"
    - "2026-05-05 18:01 Prof. Llazari: Paskam bërë edhe ndonjë punë të mirë."
    - "2026-05-05 18:02 Me: Shumë, profesor"
    - "2026-05-05 18:05 Prof. Llazari: Mjaft, se u mallëngjeva. Mbrëmje të mbarë."
    - "2026-05-05 18:06 Me: Gjithashtu, të fala zonjës"
  expected: []
- id: dev-sq-talk-06
  language: sq
  category: act_vs_ignore
  difficulty: easy
  scenario: small_talk
  tz: Europe/Belgrade
  messages:
    - "2026-06-04 06:50 Vlora motra: <Media omitted>"
    - "2026-06-04 06:50 Vlora motra: u bone halle!!! 💗"
    - "2026-06-04 06:53 Me: aaaaa me jete t'gjate"
    - "2026-06-04 06:53 Me: kur??"
    - "2026-06-04 06:55 Vlora motra: n'4 e 20, 3 kile e 600"
    - "2026-06-04 06:56 Me: Donika a osht mire"
    - "2026-06-04 06:57 Vlora motra: mire, e lodhne. po flen"
    - "2026-06-04 06:59 Agoni: une jom ma i lodhti"
    - "2026-06-04 07:00 Me: ti qka bone bre"
    - "2026-06-04 07:01 Agoni: 11 mije hapa n'korridor"
    - "2026-06-04 07:02 Vlora motra: i ra t'fiket, infermierja i dha leng"
    - "2026-06-04 07:02 Agoni: u ula pak shpejt, qaq"
    - "2026-06-04 07:03 Me: 🤣🤣 urime babi"
    - "2026-06-04 07:05 Me: sa floke paska"
    - "2026-06-04 07:06 Vlora motra: ma shume se Agoni"
    - "2026-06-04 07:08 Me: emrin ia keni lane?"
    - "2026-06-04 07:10 Agoni: Nora"
    - "2026-06-04 07:10 Me: sa i bukur"
    - "2026-06-04 07:12 Vlora motra: nana e ka marre n'telefon gjys Gjakoven deri tash"
    - "2026-06-04 07:13 Me: e baba?"
    - "2026-06-04 07:15 Vlora motra: po thot qe i ka hy diqka n'sy"
    - "2026-06-04 07:16 Me: edhe mu, n'mes t'furres"
    - "2026-06-04 07:18 Agoni: hunden e ka tonen, e shkreta"
    - "2026-06-04 07:19 Me: hunde me karakter"
    - "2026-06-04 07:20 Vlora motra: ❤️"
  expected: []
- id: dev-sq-talk-07
  language: sq
  category: act_vs_ignore
  difficulty: easy
  scenario: small_talk
  tz: Europe/Tirane
  messages:
    - "2026-07-22 13:05 Fredi Berberi: sa shenon termometri andej"
    - "2026-07-22 13:07 Me: 41 ne hije"
    - "2026-07-22 13:08 Fredi Berberi: ku e gjete hijen"
    - "2026-07-22 13:08 Me: 😂"
    - "2026-07-22 13:10 Fredi Berberi: qe ne 10 ska hy njeri ne dyqan"
    - "2026-07-22 13:11 Me: mua me hyri nje, ndenji para kondicionerit dhe iku"
    - "2026-07-22 13:12 Fredi Berberi: me kapele kashte?"
    - "2026-07-22 13:12 Me: po"
    - "2026-07-22 13:13 Fredi Berberi: ishte dhe ketu"
    - "2026-07-22 13:15 Me: e paska me turne"
    - "2026-07-22 13:22 Fredi Berberi: <Media omitted>"
    - "2026-07-22 13:22 Fredi Berberi: qeni i lagjes brenda ne shatervan"
    - "2026-07-22 13:24 Me: me i zgjuari i Elbasanit"
    - "2026-07-22 13:27 Fredi Berberi: lajmet thone do freskohet nga e diela"
    - "2026-07-22 13:28 Me: po, 39"
    - "2026-07-22 13:31 Fredi Berberi: ca hengre per dreke"
    - "2026-07-22 13:32 Me: shalqi me djathe, sme shkon gje tjeter"
    - "2026-07-22 13:33 Fredi Berberi: mua me kishte vene gruaja fasule"
    - "2026-07-22 13:34 Me: ca i ke bere"
    - "2026-07-22 13:35 Fredi Berberi: ate po mendoj dhe une"
    - "2026-07-22 13:38 Me: pervjetorin kur e keni"
    - "2026-07-22 13:41 Fredi Berberi: 20 korrik"
    - "2026-07-22 13:41 Fredi Berberi: o zot"
    - "2026-07-22 13:42 Me: hahahaha u zgjidh misteri"
    - "2026-07-22 13:43 Fredi Berberi: te kam pasur shok te mire"
  expected: []
- id: dev-sq-talk-08
  language: sq
  category: act_vs_ignore
  difficulty: easy
  scenario: small_talk
  tz: Europe/Belgrade
  messages:
    - "2026-08-17 11:20 Me: a u kthyt prej detit"
    - "2026-08-17 11:34 Shqipja: mbrame n'ora 2"
    - "2026-08-17 11:34 Shqipja: 3 ore kolone n'Morine"
    - "2026-08-17 11:36 Me: auu. qysh kalut"
    - "2026-08-17 11:38 Shqipja: mire shume, veq tash po m'duhet pushim prej pushimit"
    - "2026-08-17 11:39 Shqipja: <Media omitted>"
    - "2026-08-17 11:39 Shqipja: <Media omitted>"
    - "2026-08-17 11:41 Me: sa uje i paster! Shengjin?"
    - "2026-08-17 11:42 Shqipja: jo moj, Borsh. sivjet shkum teposhte"
    - "2026-08-17 11:43 Me: a ish shtrejt"
    - "2026-08-17 11:45 Shqipja: shezlonet 15 euro, peshku mos pyet"
    - "2026-08-17 11:46 Me: bash si n'Itali"
    - "2026-08-17 11:48 Shqipja: e kend e pashe n'qadren ngat? kojshiken e katit t'trete"
    - "2026-08-17 11:48 Me: jo bre 😂"
    - "2026-08-17 11:49 Shqipja: 400 km me ik prej saj"
    - "2026-08-17 11:51 Me: djali a e msoi notin"
    - "2026-08-17 11:53 Shqipja: po! diten e fundit, pa krahe"
    - "2026-08-17 11:53 Me: bravo Roni"
    - "2026-08-17 11:55 Shqipja: burri e msoi veq rrugen deri te lokali"
    - "2026-08-17 11:57 Shqipja: ktu qka ka t're"
    - "2026-08-17 11:59 Me: kurgjo, dasma e bori gjithe naten"
    - "2026-08-17 12:00 Me: e kan mshel prap rrugen te pazari"
    - "2026-08-17 12:02 Shqipja: pra krejt njejte"
    - "2026-08-17 12:03 Me: mire se erdhe n'shpi"
    - "2026-08-17 12:05 Shqipja: mire se ju gjeta, me 5 valixhe rrobe t'palame 🫠"
  expected: []
- id: dev-sq-talk-09
  language: sq
  category: act_vs_ignore
  difficulty: easy
  scenario: small_talk
  tz: Europe/Tirane
  messages:
    - "2026-09-13 16:10 Ndue: <Media omitted>"
    - "2026-09-13 16:10 Ndue: a e njeh ket"
    - "2026-09-13 16:18 Me: krap? sa kile"
    - "2026-09-13 16:19 Ndue: 7 e gjys"
    - "2026-09-13 16:20 Me: e ke afru te kamera"
    - "2026-09-13 16:21 Ndue: zili e keqe asht"
    - "2026-09-13 16:22 Me: ku e zune"
    - "2026-09-13 16:23 Ndue: n'liqe"
    - "2026-09-13 16:23 Me: liqeni asht i madh Ndue"
    - "2026-09-13 16:24 Ndue: prandaj t'thash n'liqe"
    - "2026-09-13 16:25 Me: hahah as n'vorr s'e kallxon ti"
    - "2026-09-13 16:27 Ndue: 40 minuta luftova me te"
    - "2026-09-13 16:28 Me: me ca karremi"
    - "2026-09-13 16:29 Ndue: miser i ziem, si gjyshi"
    - "2026-09-13 16:31 Me: une heren e fundit nxora nji shapke"
    - "2026-09-13 16:32 Ndue: m'kujtohet, numer 43"
    - "2026-09-13 16:35 Me: uji si ishte"
    - "2026-09-13 16:37 Ndue: vaj. n'5 t'nadjes vec une e pelikanat"
    - "2026-09-13 16:38 Me: ajo asht jeta"
    - "2026-09-13 16:40 Ndue: ka ra shum niveli sivjet, kan dal gurt"
    - "2026-09-13 16:41 Me: tre muej pa nji pik shi"
    - "2026-09-13 16:44 Ndue: Dila po bertet se ia kam ba kuzhinen me luspa"
    - "2026-09-13 16:45 Me: ka t'drejt"
    - "2026-09-13 16:46 Ndue: gjithmon ka"
    - "2026-09-13 16:47 Me: ju baft mir"
  expected: []
- id: dev-sq-talk-10
  language: sq
  category: act_vs_ignore
  difficulty: easy
  scenario: small_talk
  tz: Europe/Skopje
  messages:
    - "2026-10-03 14:02 Mirvete: Prej nga po vjen kjo erë specash, prej teje?"
    - "2026-10-03 14:10 Me: Prej meje. 80 kile"
    - "2026-10-03 14:11 Mirvete: Mashallah, për krejt mahallën"
    - "2026-10-03 14:13 Me: Deri në shkurt s'mbetet asnjë kavanoz"
    - "2026-10-03 14:14 Mirvete: Ne e bamë javën e kaluar"
    - "2026-10-03 14:14 Mirvete: Hala i kam thonjtë e zi"
    - "2026-10-03 14:16 Me: A i shtin patëllxhan ti"
    - "2026-10-03 14:17 Mirvete: Pak. Vjehrra thotë që asht mëkat"
    - "2026-10-03 14:18 Me: Edhe e imja 😄"
    - "2026-10-03 14:20 Mirvete: Sa i gjete specat"
    - "2026-10-03 14:21 Me: 55 denarë, të Strumicës"
    - "2026-10-03 14:22 Mirvete: Unë 65! Më paska mashtru"
    - "2026-10-03 14:24 Me: <Media omitted>"
    - "2026-10-03 14:24 Me: Kryemjeshtri te kazani"
    - "2026-10-03 14:26 Mirvete: Hahaha me syze dielli"
    - "2026-10-03 14:27 Me: Për tymin, demek"
    - "2026-10-03 14:28 Me: Përzien dhjetë minuta e lavdërohet krejt dimrin"
    - "2026-10-03 14:30 Mirvete: Krejt njësoj janë"
    - "2026-10-03 14:33 Mirvete: Moti ju qëlloi, bash vjeshtë e artë"
    - "2026-10-03 14:35 Me: Po, Sharri veç ka nisë me u skuqë"
    - "2026-10-03 17:48 Me: <Media omitted>"
    - "2026-10-03 17:55 Mirvete: Çfarë ngjyre! A djeg?"
    - "2026-10-03 17:57 Me: S'ishte në plan, po djeg"
    - "2026-10-03 17:58 Mirvete: Ashtu asht ma i mirë. E hangshit me shëndet"
    - "2026-10-03 18:00 Me: Faleminderit kojshike"
  expected: []
- id: dev-sq-talk-11
  language: sq
  category: act_vs_ignore
  difficulty: easy
  scenario: small_talk
  tz: Europe/Tirane
  messages:
    - "2026-10-27 08:01 Sindi: gezuar ditelindjen shefeee 🎂🎈"
    - "2026-10-27 08:03 Oltion: U bëfsh 100!"
    - "2026-10-27 08:09 Me: Faleminderit! Kush jua tha"
    - "2026-10-27 08:10 Sindi: facebooku"
    - "2026-10-27 08:12 Teze Bardha: Edhe 100 te tjera bije me shendet e me gezime"
    - "2026-10-27 08:13 Teze Bardha: <Media omitted>"
    - "2026-10-27 08:14 Sindi: trendafili me xixa nuk mungon kurre 😍"
    - "2026-10-27 08:16 Me: Rrofsh teze"
    - "2026-10-27 08:18 Oltion: Sa u bënë, nëse lejohet?"
    - "2026-10-27 08:19 Me: 39"
    - "2026-10-27 08:19 Oltion: Si vjet pra"
    - "2026-10-27 08:20 Me: Dhe si parvjet. Jam njeri i qëndrueshëm"
    - "2026-10-27 08:21 Sindi: hahahah"
    - "2026-10-27 08:23 Sindi: akrep je? tani shpjegohen shume gjera"
    - "2026-10-27 08:24 Me: Kujdes ti"
    - "2026-10-27 08:27 Teze Bardha: Cte dhuruan kalamajte"
    - "2026-10-27 08:30 Me: <Media omitted>"
    - "2026-10-27 08:30 Me: Portretin tim. Dhe mëngjes në krevat"
    - "2026-10-27 08:32 Oltion: Pse keni tre duar?"
    - "2026-10-27 08:33 Me: E treta është për telefonin, tha"
    - "2026-10-27 08:34 Sindi: realizem i paster"
    - "2026-10-27 08:36 Teze Bardha: Te rrojne"
    - "2026-10-27 08:38 Oltion: Po mëngjesi si ishte?"
    - "2026-10-27 08:40 Me: Bukë me çokollatë dhe ullinj. Bashkë"
    - "2026-10-27 08:41 Sindi: 🤢❤️"
  expected: []
- id: dev-sq-talk-12
  language: sq
  category: act_vs_ignore
  difficulty: easy
  scenario: small_talk
  tz: Europe/Belgrade
  messages:
    - "2026-11-12 07:41 Mentori: 25 minuta te rrethi, s'kom luejt as ni meter"
    - "2026-11-12 07:43 Me: miremengjesi edhe ty"
    - "2026-11-12 07:44 Mentori: <Media omitted>"
    - "2026-11-12 07:45 Me: s'po shihet kurgjo"
    - "2026-11-12 07:45 Mentori: qajo osht, mjegull me tym"
    - "2026-11-12 07:47 Me: une erdha n'kambe, 12 minuta"
    - "2026-11-12 07:48 Mentori: qe kur u bone sportist"
    - "2026-11-12 07:49 Me: qe kur m'tha doktori per kolesterolin"
    - "2026-11-12 07:50 Mentori: sa e kishe"
    - "2026-11-12 07:50 Me: 7.2"
    - "2026-11-12 07:51 Mentori: ma e nalte se mesatarja jote n'fakultet"
    - "2026-11-12 07:52 Me: hahah i poshter"
    - "2026-11-12 07:55 Mentori: ky para meje po han burek me dy dure"
    - "2026-11-12 07:56 Me: mos ma permend burekun"
    - "2026-11-12 07:56 Me: tershere kom hanger, si kali"
    - "2026-11-12 07:58 Mentori: a ka shije"
    - "2026-11-12 07:58 Me: karton i lagt"
    - "2026-11-12 08:02 Mentori: n'radio po thojne qe vikendi ka me kon me diell"
    - "2026-11-12 08:03 Me: mbi mjegull gjithmone ka diell"
    - "2026-11-12 08:04 Mentori: poet u bone prej urise"
    - "2026-11-12 08:21 Mentori: mrrina ma n'fund"
    - "2026-11-12 08:22 Me: qka kish ndodh"
    - "2026-11-12 08:24 Mentori: dy shoke e kishin ndal kerrin me u pershendet"
    - "2026-11-12 08:25 Me: klasike. pune t'mbare"
    - "2026-11-12 08:25 Mentori: edhe ti"
  expected: []
- id: dev-sq-talk-13
  language: sq
  category: act_vs_ignore
  difficulty: easy
  scenario: small_talk
  tz: Europe/Tirane
  messages:
    - "2026-12-06 19:15 Rovena Bari: ciao kushe, ca beni"
    - "2026-12-06 19:22 Me: hic, sapo zbukuruam pemen"
    - "2026-12-06 19:22 Me: <Media omitted>"
    - "2026-12-06 19:24 Rovena Bari: che bello! po pse vetem gjysma lart"
    - "2026-12-06 19:25 Me: per shkak te ketij"
    - "2026-12-06 19:25 Me: <Media omitted>"
    - "2026-12-06 19:26 Rovena Bari: keni marre mace??"
    - "2026-12-06 19:27 Me: na mori ajo ne. hyri ne dyqan ne tetor e s'doli me"
    - "2026-12-06 19:28 Rovena Bari: si e ka emrin"
    - "2026-12-06 19:28 Me: Qofte"
    - "2026-12-06 19:29 Rovena Bari: muoio 😂"
    - "2026-12-06 19:30 Rovena Bari: po Landi qe s'i duronte kafshet"
    - "2026-12-06 19:32 Me: i flet me ze bebeje kur kujton se s'e degjoj"
    - "2026-12-06 19:34 Rovena Bari: ketu sot ishte San Nicola, gjithe qyteti jashte qe ne 5"
    - "2026-12-06 19:35 Me: dolet dhe ju?"
    - "2026-12-06 19:37 Rovena Bari: per cokollaten e ngrohte, po"
    - "2026-12-06 19:38 Me: cunat e flasin me shqipen?"
    - "2026-12-06 19:40 Rovena Bari: i madhi po. i vogli di vetem byrek dhe nje te share"
    - "2026-12-06 19:41 Me: bazat i paska"
    - "2026-12-06 19:43 Rovena Bari: me merr malli keto dite"
    - "2026-12-06 19:44 Rovena Bari: te kujtohet kur vidhnim mandarinat te nena"
    - "2026-12-06 19:46 Me: dhe na kapte nga era e duarve"
    - "2026-12-06 19:47 Rovena Bari: ndjese paste 🥹"
    - "2026-12-06 19:50 Me: ra pema"
    - "2026-12-06 19:50 Rovena Bari: QOFTEEE"
  expected: []
- id: dev-sq-talk-14
  language: sq
  category: act_vs_ignore
  difficulty: easy
  scenario: small_talk
  tz: Europe/Belgrade
  messages:
    - "2026-04-26 15:02 Baca Hamit: Tung. A po ndihet ky mesazh"
    - "2026-04-26 15:06 Me: Po bacë, po lexohet 🙂 telefon i ri?"
    - "2026-04-26 15:11 Baca Hamit: Ma pruni djali. Pa pulla hiq"
    - "2026-04-26 15:12 Me: E gëzofsh"
    - "2026-04-26 15:16 Baca Hamit: <Media omitted>"
    - "2026-04-26 15:17 Me: Ky asht balli yt"
    - "2026-04-26 15:21 Baca Hamit: Bletet deshta"
    - "2026-04-26 15:23 Baca Hamit: <Media omitted>"
    - "2026-04-26 15:24 Me: Tash po. Sa koshere i ke?"
    - "2026-04-26 15:28 Baca Hamit: 22. Dy mi mori dimni"
    - "2026-04-26 15:29 Me: Mirë paske dalë, tjerët po ankohen shumë"
    - "2026-04-26 15:33 Baca Hamit: Sherri i barnave neper ara"
    - "2026-04-26 15:34 Me: Bagremi a ka çelë"
    - "2026-04-26 15:38 Baca Hamit: Hala. Nese sbjen bryme ka me kon vit i mire"
    - "2026-04-26 15:39 Me: Ishalla"
    - "2026-04-26 15:40 Me: A të hanë ende?"
    - "2026-04-26 15:44 Baca Hamit: Perdite. Qata skam reume"
    - "2026-04-26 15:45 Me: Mue njëherë më ka hangër, tri ditë s'kam pa me njanin sy"
    - "2026-04-26 15:49 Baca Hamit: Ju t shehrit jeni t bute"
    - "2026-04-26 15:50 Me: Ashtu disi. Hallë Zoja qysh asht"
    - "2026-04-26 15:54 Baca Hamit: Mire, n bahqe me qepe"
    - "2026-04-26 15:55 Baca Hamit: 🦖"
    - "2026-04-26 15:56 Me: Haha çka asht kjo"
    - "2026-04-26 16:00 Baca Hamit: Spo di vet duli"
    - "2026-04-26 16:01 Me: Mirë po i bie. Shëndet bacë"
  expected: []
