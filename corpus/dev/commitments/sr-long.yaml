- id: dev-sr-long-01
  language: sr
  category: lifecycle_completion
  difficulty: hard
  scenario: long_chat
  tz: Europe/Belgrade
  messages:
    - "2026-02-02 08:12 Boki Kombi: majstore ostavio sam ti ducata ispred, kljuc je u sanducetu"
    - "2026-02-02 08:13 Boki Kombi: lupa napred levo ko da neko kuca da udje"
    - "2026-02-02 08:40 Me: video sam ga. jel ti ovo ikad prano"
    - "2026-02-02 08:42 Boki Kombi: blato ga drzi u komadu"
    - "2026-02-02 08:45 Me: pregledacu trap danas do 3"
    - "2026-02-02 08:46 Boki Kombi: 👍"
    - "2026-02-02 13:55 Me: pregledao. kugla i oba amortizera"
    - "2026-02-02 13:55 Me: <Media omitted>"
    - "2026-02-02 14:03 Boki Kombi: sta gledam ovde"
    - "2026-02-02 14:04 Me: ono sto treba da bude pravo"
    - "2026-02-02 14:05 Boki Kombi: uf"
    - "2026-02-02 14:05 Boki Kombi: kolko"
    - "2026-02-02 14:09 Me: 38 hiljada s rukama"
    - "2026-02-02 14:15 Boki Kombi: ajde zameni sve to, do petka ako mozes"
    - "2026-02-02 14:17 Me: moze"
    - "2026-02-02 14:30 Me: dobavljac salje amortizere u sredu, potvrdio mi je"
    - "2026-02-02 14:33 Boki Kombi: ja cu ti sutra doneti 20 za delove"
    - "2026-02-02 14:34 Boki Kombi: a jel moze kilometraza malo da se podmladi"
    - "2026-02-02 14:36 Me: ne kod mene"
    - "2026-02-02 14:36 Boki Kombi: salim se bre"
    - "2026-02-03 17:20 Boki Kombi: dao sam malom 20 hiljada, ti si bio na probnoj"
    - "2026-02-03 17:41 Me: jeste, kod mene su"
    - "2026-02-03 17:43 Boki Kombi: vozim tastov jugo ceo dan"
    - "2026-02-03 17:43 Boki Kombi: selio sam coveku frizider u njemu"
    - "2026-02-03 17:45 Me: kako"
    - "2026-02-03 17:46 Boki Kombi: <Media omitted>"
    - "2026-02-03 17:47 Me: 😂😂 ti nisi normalan"
    - "2026-02-04 12:10 Me: stigli amortizeri, oba"
    - "2026-02-04 12:12 Me: nego istice ti registracija 20og znas to"
    - "2026-02-04 12:30 Boki Kombi: znam sad kad si rekao"
    - "2026-02-04 12:31 Boki Kombi: oces da mi zakazes tehnicki kod onog tvog"
    - "2026-02-04 12:35 Me: ocu. posalji mi sliku saobracajne i stare polise"
    - "2026-02-04 12:37 Boki Kombi: saljem veceras"
    - "2026-02-04 21:14 Boki Kombi: <Media omitted>"
    - "2026-02-04 21:15 Boki Kombi: saobracajna. polisu trazim, zena je negde sklonila da se ne izgubi"
    - "2026-02-04 21:30 Me: klasika"
    - "2026-02-06 10:02 Boki Kombi: jel gotov"
    - "2026-02-06 10:20 Me: leva strana jeste, desno sraf zapekao. bice u ponedeljak"
    - "2026-02-06 10:22 Boki Kombi: jos jedan vikend u jugu"
    - "2026-02-06 10:22 Boki Kombi: ledja su mi u obliku slova s"
    - "2026-02-06 10:25 Me: ispoliracu ti farove za utehu"
    - "2026-02-06 10:26 Boki Kombi: e to"
    - "2026-02-09 11:48 Me: kugla i amortizeri zamenjeni, tih je ko apoteka"
    - "2026-02-09 11:49 Me: tehnicki sam zakazao, cetvrtak u 9"
    - "2026-02-09 12:00 Boki Kombi: kralju"
    - "2026-02-09 12:01 Boki Kombi: farove ne diraj, nasao sam nove na kupujemprodajem"
    - "2026-02-09 12:04 Me: ok onda nista od poliranja"
    - "2026-02-09 12:05 Me: polisa?"
    - "2026-02-09 12:09 Boki Kombi: nema je jos. do srede je imas pa makar stan prevrnuo"
    - "2026-02-09 12:10 Boki Kombi: ostalih 18 ti placam 16og"
    - "2026-02-09 12:14 Me: vazi"
    - "2026-02-09 12:15 Boki Kombi: jesi gledao sinoc basket"
    - "2026-02-09 12:18 Me: do trece cetvrtine, onda sam cuvao zivce"
    - "2026-02-09 12:19 Boki Kombi: pametan covek"
  expected:
    - {party: me, action: "pregledacu trap", source: 4, due: 2026-02-02 15:00, status: done}
    - {party: me, action: "zameni kuglu i oba amortizera", source: 13, due: 2026-02-09, status: done}
    - {party: third_party, action: "dobavljac salje amortizere", source: 15, due: 2026-02-04, status: done}
    - {party: "Boki Kombi", action: "doneti 20 za delove", source: 16, due: 2026-02-03, status: done}
    - {party: me, action: "zakazes tehnicki", source: 30, due: null, status: done}
    - {party: "Boki Kombi", action: "posalji sliku saobracajne i stare polise", source: 31, due: 2026-02-11, status: waiting}
    - {party: me, action: "ispoliracu farove", source: 40, due: null, status: cancelled}
    - {party: "Boki Kombi", action: "placam ostalih 18", source: 49, due: 2026-02-16, status: waiting}
- id: dev-sr-long-02
  language: sr
  category: lifecycle_update_vs_new
  difficulty: hard
  scenario: long_chat
  tz: Europe/Belgrade
  messages:
    - "2026-04-20 19:02 Milica mlada: Ćao Dado! Milica ovde, svadba 16. maja, Jelena mi je dala broj"
    - "2026-04-20 19:15 Me: Ćao Milice, čestitam! Koliko gostiju?"
    - "2026-04-20 19:16 Milica mlada: Bilo je 120"
    - "2026-04-20 19:16 Milica mlada: onda je svekrva videla spisak"
    - "2026-04-20 19:16 Milica mlada: sad je 190"
    - "2026-04-20 19:18 Me: Prosečan rast 😄"
    - "2026-04-20 19:20 Milica mlada: <Media omitted>"
    - "2026-04-20 19:20 Milica mlada: <Media omitted>"
    - "2026-04-20 19:21 Milica mlada: nešto između ove dve, ali da ne bude kičasto"
    - "2026-04-20 19:26 Me: Razumem. Poslaću ti skicu torte do četvrtka"
    - "2026-04-20 19:27 Me: A probne ukuse ti spremam za subotu"
    - "2026-04-20 19:28 Milica mlada: jeeej"
    - "2026-04-20 19:28 Milica mlada: Stefan se samo zbog toga i ženi"
    - "2026-04-23 16:40 Me: Milice, skica će ipak sutra, imam tri rođendana i jednog dinosaurusa kome otpada glava"
    - "2026-04-23 16:52 Milica mlada: hahaha ok"
    - "2026-04-23 16:52 Milica mlada: daj da vidim"
    - "2026-04-23 16:55 Me: <Media omitted>"
    - "2026-04-23 16:56 Milica mlada: jadan 😭"
    - "2026-04-24 10:10 Me: <Media omitted>"
    - "2026-04-24 10:10 Me: Evo skice, četiri sprata"
    - "2026-04-24 10:31 Milica mlada: TO JE TO"
    - "2026-04-24 10:31 Milica mlada: plačem u kancelariji"
    - "2026-04-24 10:33 Milica mlada: kaparu uplaćujem u ponedeljak"
    - "2026-04-24 10:40 Me: Super"
    - "2026-04-25 13:05 Milica mlada: pokupili smo kutiju sa ukusima, pojedeno u kolima na parkingu"
    - "2026-04-25 13:06 Milica mlada: pistać malina i nema dalje"
    - "2026-04-25 13:12 Me: Znala sam"
    - "2026-04-25 13:13 Milica mlada: njegov tata pita ima li neka normalna, kao reforma"
    - "2026-04-25 13:15 Me: Svaki tata to pita"
    - "2026-04-25 13:17 Me: Javi mi konačan broj gostiju do 8. maja"
    - "2026-04-25 13:18 Milica mlada: hoću"
    - "2026-04-25 13:20 Milica mlada: jel možeš da napraviš i 60 makaronsa za devojačko, 9. maja?"
    - "2026-04-25 13:24 Me: Mogu"
    - "2026-04-27 18:30 Milica mlada: Dado izvini, plata kasni, kapara će u četvrtak"
    - "2026-04-27 18:44 Me: Ništa ne brini"
    - "2026-04-27 18:46 Me: Radionica iz Pančeva šalje figurice 5. maja, jutros su mi potvrdili"
    - "2026-04-27 18:47 Milica mlada: jel mladoženja ima bradu"
    - "2026-04-27 18:48 Me: Ima"
    - "2026-04-27 18:48 Milica mlada: onda ne sme da se obrije 😂"
    - "2026-04-30 12:02 Milica mlada: <Media omitted>"
    - "2026-04-30 12:02 Milica mlada: uplatila!"
    - "2026-04-30 12:35 Me: Vidim, leglo je. Lep praznik!"
    - "2026-04-30 12:37 Milica mlada: i tebi, mi na Frušku, valjda neće kiša"
    - "2026-05-05 09:14 Milica mlada: makaronse otkazujem 😔 kuma nas vodi u spa, ne daju da se unosi hrana"
    - "2026-05-05 09:30 Me: Važi, precrtano"
    - "2026-05-05 09:32 Me: Figurice kasne, sad kažu petak"
    - "2026-05-05 09:33 Milica mlada: a ja bih za broj gostiju do ponedeljka ako može, ovi iz Švajcarske se ne javljaju"
    - "2026-05-05 09:36 Me: Može ponedeljak, kasnije ne"
    - "2026-05-05 09:38 Me: Tortu donosim u restoran 16. maja u 17h"
    - "2026-05-05 09:39 Milica mlada: savršeno"
    - "2026-05-05 09:40 Milica mlada: sanjala sam noćas da se srušila"
    - "2026-05-05 09:42 Me: Za 14 godina nijedna, samo onaj dinosaurus"
    - "2026-05-05 09:43 Milica mlada: 🦕❤️"
  expected:
    - {party: me, action: "poslaću skicu torte", source: 9, due: 2026-04-24, status: done}
    - {party: me, action: "spremam probne ukuse", source: 10, due: 2026-04-25, status: done}
    - {party: "Milica mlada", action: "uplaćujem kaparu", source: 22, due: 2026-04-30, status: done}
    - {party: "Milica mlada", action: "javi konačan broj gostiju", source: 29, due: 2026-05-11, status: waiting}
    - {party: me, action: "napraviš 60 makaronsa za devojačko", source: 31, due: 2026-05-09, status: cancelled}
    - {party: third_party, action: "radionica iz Pančeva šalje figurice", source: 35, due: 2026-05-08, status: waiting}
    - {party: me, action: "donosim tortu u restoran", source: 48, due: 2026-05-16 17:00, status: waiting}
- id: dev-sr-long-03
  language: sr
  category: args_party
  difficulty: hard
  scenario: long_chat
  tz: Europe/Belgrade
  messages:
    - "2026-07-06 07:48 Me: Jutro ljudi. Od petka smo puni, svih šest apartmana"
    - "2026-07-06 07:55 Љубинка: Добро јутро. Фала богу, јун је био мртав"
    - "2026-07-06 08:10 Neša: jutro"
    - "2026-07-06 08:10 Neša: krava opet u dvoristu"
    - "2026-07-06 08:11 Neša: <Media omitted>"
    - "2026-07-06 08:13 Me: Čija je"
    - "2026-07-06 08:14 Neša: nije se predstavila"
    - "2026-07-06 08:20 Me: Ko može do srede da odnese tepihe na pranje?"
    - "2026-07-06 08:24 Љубинка: Ја не могу с овим раменом"
    - "2026-07-06 08:26 Neša: ja cu, ionako idem do Cajetine"
    - "2026-07-06 08:30 Me: Hvala. Ljubinka, vi operite zavese iz dvojke i trojke do četvrtka"
    - "2026-07-06 08:33 Љубинка: Хоћу"
    - "2026-07-06 08:35 Me: Ja ću danas naručiti nove peškire"
    - "2026-07-06 08:36 Љубинка: Само не беле, молим вас, бришу ципеле њима"
    - "2026-07-06 15:02 Me: Peškiri naručeni, sivi"
    - "2026-07-06 15:10 Љубинка: 👏"
    - "2026-07-07 09:40 Neša: u petici nema interneta, gost radi od kuce i gleda me ko da sam ja kriv"
    - "2026-07-07 09:58 Me: Zvala sam provajdera, obećali su da će zameniti ruter sutra"
    - "2026-07-07 10:00 Neša: rekao sam mu da proseta do Tornika"
    - "2026-07-07 10:01 Neša: nije se nasmejao"
    - "2026-07-07 10:15 Љубинка: Они из јединице оставили пун фрижидер. Кајмак нетакнут"
    - "2026-07-07 10:16 Neša: stizem"
    - "2026-07-07 10:17 Me: 😂"
    - "2026-07-07 12:30 Neša: ofarbacu ljuljasku u cetvrtak, sva se oljustila"
    - "2026-07-07 12:41 Me: Odlično"
    - "2026-07-07 12:42 Neša: a jednom bi mogli i djakuzi da stavimo, svi imaju"
    - "2026-07-07 12:45 Me: Kad dobijem na lotou"
    - "2026-07-08 11:20 Neša: tepisi predati u perionicu"
    - "2026-07-08 11:21 Neša: kazu vracaju ih u ponedeljak, sami dovoze"
    - "2026-07-08 11:30 Me: Dobro, do tad stare staze"
    - "2026-07-08 16:44 Me: Jel dolazio ko za ruter?"
    - "2026-07-08 16:50 Љубинка: Нико, цео дан сам ту"
    - "2026-07-08 17:12 Me: Pomerili za petak. Naravno"
    - "2026-07-08 17:13 Neša: covek iz petice sedi kod spomenika i hvata signal"
    - "2026-07-09 07:30 Neša: pljusti"
    - "2026-07-09 07:35 Me: Nešo batali ljuljašku skroz, kupujemo novu na jesen, ova je trula"
    - "2026-07-09 07:36 Neša: jos bolje"
    - "2026-07-09 10:05 Љубинка: Завесе из двојке опране и окачене. Из тројке су још у машини"
    - "2026-07-09 10:06 Љубинка: Иза ормана сам нашла нечију протезу"
    - "2026-07-09 10:08 Neša: gornju ili donju"
    - "2026-07-09 10:09 Me: NEŠO"
    - "2026-07-09 10:10 Neša: pa mozda neko zove"
    - "2026-07-09 14:22 Љубинка: И тројка готова, све завесе су на месту"
    - "2026-07-09 14:30 Me: Zlato ste"
    - "2026-07-09 14:32 Љубинка: Да ли бисте ми купили две кутије оног за каменац? До суботе ми треба"
    - "2026-07-09 14:35 Me: Kupiću"
    - "2026-07-10 13:15 Neša: bio momak, zamenio ruter, radi sve"
    - "2026-07-10 13:16 Neša: a gost iz petice jutros otisao"
    - "2026-07-10 13:20 Me: Ocena?"
    - "2026-07-10 13:24 Neša: 9. pise \"lepa krava\""
    - "2026-07-10 13:25 Љубинка: Ето, и од ње нека вајда"
    - "2026-07-10 13:31 Me: Plate vam uplaćujem 15. jula"
    - "2026-07-10 13:32 Neša: 🙏"
  expected:
    - {party: "Neša", action: "odnese tepihe na pranje", source: 7, due: 2026-07-08, status: done}
    - {party: "Љубинка", action: "operite zavese iz dvojke i trojke", source: 10, due: 2026-07-09, status: done}
    - {party: me, action: "naručiti nove peškire", source: 12, due: 2026-07-06, status: done}
    - {party: third_party, action: "provajder zameniti ruter", source: 17, due: 2026-07-10, status: done}
    - {party: "Neša", action: "ofarbacu ljuljasku", source: 23, due: 2026-07-09, status: cancelled}
    - {party: third_party, action: "perionica vraca tepihe", source: 28, due: 2026-07-13, status: waiting}
    - {party: me, action: "купили две кутије за каменац", source: 44, due: 2026-07-11, status: waiting}
    - {party: me, action: "uplaćujem plate", source: 51, due: 2026-07-15, status: waiting}
- id: dev-sr-long-04
  language: sr
  category: args_deadline
  difficulty: hard
  scenario: long_chat
  tz: Europe/Belgrade
  messages:
    - "2026-09-07 09:20 Гђа Станојевић: Добар дан, адвокате. Извините што пишем, не волим да зовем док сте на суду."
    - "2026-09-07 09:41 Me: Добар дан, само изволите"
    - "2026-09-07 09:44 Гђа Станојевић: Брат је пристао да се договоримо око очеве куће."
    - "2026-09-07 09:44 Гђа Станојевић: После две године!"
    - "2026-09-07 09:47 Me: То је одлична вест. Шта га је омекшало?"
    - "2026-09-07 09:50 Гђа Станојевић: Видео је колико кошта кров."
    - "2026-09-07 09:52 Me: Кров је помирио више породица него суд"
    - "2026-09-07 09:55 Me: Нацрт споразума шаљем вам прекосутра до 14 часова"
    - "2026-09-07 09:57 Me: Донесите ми извод из књиге рођених и очеву умрлицу до петка"
    - "2026-09-07 10:05 Гђа Станојевић: Донећу."
    - "2026-09-07 10:06 Гђа Станојевић: Да ли и брат мора да има адвоката?"
    - "2026-09-07 10:09 Me: Не мора"
    - "2026-09-09 13:22 Me: <Media omitted>"
    - "2026-09-09 13:22 Me: Нацрт у прилогу"
    - "2026-09-09 15:10 Гђа Станојевић: Стигао је, хвала. Ситна су слова, читала сам лупом."
    - "2026-09-09 15:12 Гђа Станојевић: Ко је „сауговарач“?"
    - "2026-09-09 15:15 Me: Ваш брат"
    - "2026-09-09 15:16 Гђа Станојевић: Звала сам га и горе."
    - "2026-09-09 15:18 Me: 🙂"
    - "2026-09-09 15:24 Me: Геометар ће предати елаборат 18. септембра, тако смо се данас договорили"
    - "2026-09-09 15:30 Гђа Станојевић: Само да не дира орах, мама га је садила."
    - "2026-09-09 15:32 Me: Он само мери"
    - "2026-09-11 11:02 Гђа Станојевић: Оставила сам умрлицу код ваше приправнице. Извод нисам добила, матичарка је на боловању."
    - "2026-09-11 11:03 Гђа Станојевић: Њега доносим у уторак."
    - "2026-09-11 11:25 Me: У реду је, не гори"
    - "2026-09-11 11:27 Гђа Станојевић: Фина девојка. Је ли удата?"
    - "2026-09-11 11:30 Me: То је адвокатска тајна"
    - "2026-09-11 11:34 Гђа Станојевић: Ваш хонорар уплатићу дан после пензије, а пензија ми је 25-ог."
    - "2026-09-11 11:38 Me: Сасвим у реду"
    - "2026-09-11 11:40 Гђа Станојевић: Можете ли идуће недеље да проверите у пореској има ли дуга на кући?"
    - "2026-09-11 11:43 Me: Могу, проверићу"
    - "2026-09-15 10:18 Me: Приправница каже да сте донели извод, сад имам оба документа. Хвала и за питу"
    - "2026-09-15 10:40 Гђа Станојевић: Са вишњама, из тог дворишта."
    - "2026-09-15 10:42 Me: Нестала је за шест минута"
    - "2026-09-15 10:45 Гђа Станојевић: Драго ми је."
    - "2026-09-15 10:46 Гђа Станојевић: Ја сам од четвртка код ћерке у Нишу, до недеље."
    - "2026-09-15 10:50 Me: Леп провод"
    - "2026-09-17 12:05 Me: Био сам у пореској, дуга нема"
    - "2026-09-17 12:06 Me: Геометар се јавио, елаборат касни, предаће га 24-ог"
    - "2026-09-17 12:31 Гђа Станојевић: Тата никад никоме није био дужан."
    - "2026-09-17 12:32 Гђа Станојевић: <Media omitted>"
    - "2026-09-17 12:32 Гђа Станојевић: Ово није за вас, извините, то је унук на фудбалу."
    - "2026-09-17 12:35 Me: Добар шут у сваком случају"
    - "2026-09-17 12:39 Me: Рочиште је 8. октобра. Поднесак предајем седам дана пре тога"
    - "2026-09-17 12:44 Гђа Станојевић: А ја ћу до краја месеца однети брату кључеве од шупе."
    - "2026-09-17 12:45 Гђа Станојевић: Можда останем и на кафи, видећу какав буде."
    - "2026-09-17 12:48 Me: То би вредело више од мог споразума"
    - "2026-09-17 12:52 Гђа Станојевић: Треба ли нешто посебно да обучем за суд?"
    - "2026-09-17 12:54 Me: Ништа посебно, траје двадесетак минута"
    - "2026-09-17 12:55 Гђа Станојевић: Две године за двадесет минута."
    - "2026-09-17 12:57 Me: Тако то иде. Поздравите Ниш"
  expected:
    - {party: me, action: "шаљем нацрт споразума", source: 7, due: 2026-09-09 14:00, status: done}
    - {party: "Гђа Станојевић", action: "донесите извод из књиге рођених и умрлицу", source: 8, due: 2026-09-15, status: done}
    - {party: third_party, action: "геометар предати елаборат", source: 19, due: 2026-09-24, status: waiting}
    - {party: "Гђа Станојевић", action: "уплатићу хонорар", source: 27, due: 2026-09-26, status: waiting}
    - {party: me, action: "проверите у пореској има ли дуга на кући", source: 29, due: 2026-09-18, status: done}
    - {party: me, action: "предајем поднесак", source: 43, due: 2026-10-01, status: waiting}
    - {party: "Гђа Станојевић", action: "однети брату кључеве од шупе", source: 44, due: 2026-09-30, status: waiting}
- id: dev-sr-long-05
  language: sr
  category: args_required_action
  difficulty: hard
  scenario: long_chat
  tz: Europe/Belgrade
  messages:
    - "2026-10-12 10:31 Vuk Pivara: brate"
    - "2026-10-12 10:31 Vuk Pivara: sajt nam kaze da je nebezbedan"
    - "2026-10-12 10:32 Vuk Pivara: pivo jeste al sajt ne bi trebalo"
    - "2026-10-12 10:45 Me: istekao sertifikat. obnovicu ga danas, a do petka cu ti ubaciti placanje karticama"
    - "2026-10-12 10:46 Vuk Pivara: legendo"
    - "2026-10-12 10:48 Vuk Pivara: a jel bi nam vodio i instagram"
    - "2026-10-12 10:50 Me: ne, to ne radim ni sebi"
    - "2026-10-12 10:50 Vuk Pivara: fer"
    - "2026-10-12 12:20 Me: sertifikat obnovljen, osvezi"
    - "2026-10-12 12:24 Vuk Pivara: katanac je tu 🔒"
    - "2026-10-12 12:26 Me: posalji mi fotke i opise za tri nova piva"
    - "2026-10-12 12:30 Vuk Pivara: vazi, do srede"
    - "2026-10-12 12:31 Vuk Pivara: jedno je sa bundevom"
    - "2026-10-12 12:32 Me: zasto"
    - "2026-10-12 12:32 Vuk Pivara: kum imao visak"
    - "2026-10-14 20:05 Vuk Pivara: <Media omitted>"
    - "2026-10-14 20:05 Vuk Pivara: <Media omitted>"
    - "2026-10-14 20:05 Vuk Pivara: <Media omitted>"
    - "2026-10-14 20:06 Vuk Pivara: fotke. opise nisam, ne znam sta da napisem osim da je dobro"
    - "2026-10-14 20:22 Me: fotke su top, ciji je pas"
    - "2026-10-14 20:23 Vuk Pivara: nicij, direktor kvaliteta"
    - "2026-10-14 20:25 Vuk Pivara: opisi u ponedeljak, sestra mi pomaze za vikend"
    - "2026-10-14 20:26 Me: ok"
    - "2026-10-15 11:10 Me: banka jos nije dala pristupne kljuceve, rekli su da ih salju u utorak"
    - "2026-10-15 11:11 Me: tako da kartice pomeram na sledeci cetvrtak, 22."
    - "2026-10-15 11:30 Vuk Pivara: banka ko banka"
    - "2026-10-15 11:31 Vuk Pivara: meni su trazili pecat koji je ukinut"
    - "2026-10-15 11:35 Me: 😂"
    - "2026-10-15 11:38 Vuk Pivara: e a mozes da prevedes sajt na engleski do kraja meseca, javio se neki uvoznik iz Danske"
    - "2026-10-15 11:44 Me: mogu"
    - "2026-10-15 11:45 Me: kako se kaze Besna Glista"
    - "2026-10-15 11:46 Vuk Pivara: nemoj imena molim te"
    - "2026-10-17 23:12 Vuk Pivara: <Media omitted>"
    - "2026-10-17 23:12 Vuk Pivara: DRUGO MESTO NA FESTIVALU"
    - "2026-10-17 23:13 Vuk Pivara: i to bundeva!!!!"
    - "2026-10-17 23:13 Vuk Pivara: kupicu ti jahtu kad se obogatim"
    - "2026-10-17 23:40 Me: cestitam!! povlacim pitanje zasto"
    - "2026-10-19 13:02 Vuk Pivara: glava me jos boli"
    - "2026-10-19 13:03 Vuk Pivara: <Media omitted>"
    - "2026-10-19 13:03 Vuk Pivara: evo opisi za sva tri"
    - "2026-10-19 13:20 Me: sad imam sve. \"note jeseni i bakine kuhinje\" sestra a"
    - "2026-10-19 13:21 Vuk Pivara: ja sam dao zarez"
    - "2026-10-19 13:25 Vuk Pivara: fakturu za septembar ti placam u sredu"
    - "2026-10-19 13:26 Me: 👍"
    - "2026-10-20 15:14 Me: stigli kljucevi iz banke"
    - "2026-10-20 15:30 Vuk Pivara: cudo"
    - "2026-10-20 15:32 Vuk Pivara: engleski nemoj da radis, Danac odustao, skup mu transport"
    - "2026-10-20 15:35 Me: ok, skidam sa spiska"
    - "2026-10-20 15:36 Me: ona medalja bi lepo stajala na naslovnoj. stavicu je sutra"
    - "2026-10-20 15:37 Vuk Pivara: sto vecu"
    - "2026-10-20 15:38 Vuk Pivara: kako idu kartice"
    - "2026-10-20 15:42 Me: test prolazi, ostao jos povracaj novca"
    - "2026-10-20 15:43 Vuk Pivara: kod nas se nista ne vraca osim flasa"
  expected:
    - {party: me, action: "obnovicu sertifikat", source: 3, due: 2026-10-12, status: done}
    - {party: me, action: "ubaciti placanje karticama", source: 3, due: 2026-10-22, status: waiting}
    - {party: "Vuk Pivara", action: "posalji fotke i opise za tri nova piva", source: 10, due: 2026-10-19, status: done}
    - {party: third_party, action: "banka salje pristupne kljuceve", source: 23, due: 2026-10-20, status: done}
    - {party: me, action: "prevedes sajt na engleski", source: 28, due: 2026-10-31, status: cancelled}
    - {party: "Vuk Pivara", action: "placam fakturu za septembar", source: 42, due: 2026-10-21, status: waiting}
    - {party: me, action: "stavicu medalju na naslovnu", source: 48, due: 2026-10-21, status: waiting}
- id: dev-sr-long-06
  language: sr
  category: act_vs_ignore
  difficulty: hard
  scenario: long_chat
  tz: Europe/Belgrade
  messages:
    - "2026-11-23 08:05 Goca sestra: jesi otvorila"
    - "2026-11-23 08:09 Me: od 7. troje uslo, svi da se ugreju"
    - "2026-11-23 08:10 Goca sestra: pa prodaj im carape"
    - "2026-11-23 08:11 Me: jednom i jesam"
    - "2026-11-23 08:15 Goca sestra: mama te zvala sinoc 4 puta"
    - "2026-11-23 08:16 Me: znam, htela je da mi kaze da ce sneg"
    - "2026-11-23 08:20 Me: Goco jel mozes da mi ukucas racune u onu tabelu do cetvrtka, gusim se"
    - "2026-11-23 08:24 Goca sestra: mogu, daj ih"
    - "2026-11-23 08:25 Me: <Media omitted>"
    - "2026-11-23 08:26 Goca sestra: ovo je 40 strana 😐"
    - "2026-11-23 08:26 Me: volim i ja tebe"
    - "2026-11-23 08:30 Goca sestra: a ti podigni mami lekove sutra, apoteka ti je preko puta"
    - "2026-11-23 08:31 Me: vazi"
    - "2026-11-23 08:33 Me: i da me zamenis u radnji u subotu?"
    - "2026-11-23 08:40 Goca sestra: ne znam, zavisi od Lukinog turnira, ne racunaj na mene"
    - "2026-11-24 12:14 Me: lekovi podignuti i predati"
    - "2026-11-24 12:15 Me: zadrzala me 50 min i spakovala mi sarmu"
    - "2026-11-24 12:20 Goca sestra: meni nije rekla da ima sarme"
    - "2026-11-24 12:21 Me: zna se ko je miljenica"
    - "2026-11-24 12:40 Me: ovi iz Arilja mi salju pidzame u petak, obecali su sto posto"
    - "2026-11-24 12:42 Goca sestra: one sa irvasima?"
    - "2026-11-24 12:42 Me: te"
    - "2026-11-24 12:44 Goca sestra: odvoji mi jednu 140 za Luku"
    - "2026-11-24 12:45 Me: hocu"
    - "2026-11-24 12:50 Goca sestra: trebalo bi nas dve jednom u neku banju da pobegnemo"
    - "2026-11-24 12:52 Me: da, 2040."
    - "2026-11-26 21:03 Me: kako tabela"
    - "2026-11-26 21:10 Goca sestra: na 28. strani sam. sta ti znaci \"razno 6400\""
    - "2026-11-26 21:11 Me: razno"
    - "2026-11-26 21:12 Goca sestra: knjigovodja ce te ubiti"
    - "2026-11-26 21:12 Goca sestra: zavrsicu u nedelju, ne vidim vise"
    - "2026-11-26 21:14 Me: ok ok"
    - "2026-11-26 21:16 Me: onih 200 evra ti vracam 5. decembra, nisam zaboravila"
    - "2026-11-26 21:18 Goca sestra: nisam nista rekla"
    - "2026-11-26 21:18 Goca sestra: al dobro"
    - "2026-11-27 14:30 Me: nista od pidzama danas, kazu utorak"
    - "2026-11-27 14:41 Goca sestra: sto posto 😂"
    - "2026-11-27 14:43 Goca sestra: e i nemoj da odvajas za Luku, izjavio je da su irvasi za bebe"
    - "2026-11-27 14:44 Me: ima 9 godina!! dobro, necu"
    - "2026-11-27 14:45 Goca sestra: hoce crnu. samo crnu"
    - "2026-11-27 14:47 Me: pitaj Dejana da mi pogleda grejalicu"
    - "2026-11-27 15:20 Goca sestra: JAO pada sneg"
    - "2026-11-27 15:20 Goca sestra: <Media omitted>"
    - "2026-11-27 15:22 Me: mama je bila u pravu, sad nam nema zivota"
    - "2026-11-29 18:35 Goca sestra: <Media omitted>"
    - "2026-11-29 18:35 Goca sestra: ukucano sve do poslednjeg. ne obracaj mi se do srede"
    - "2026-11-29 18:50 Me: ti si svetica"
    - "2026-11-29 18:52 Goca sestra: Luka treci na turniru inace"
    - "2026-11-29 18:53 Me: bravo!! od koliko"
    - "2026-11-29 18:53 Goca sestra: nebitno"
    - "2026-11-29 18:58 Goca sestra: donecu ti lampice za izlog u cetvrtak, imam dva kompleta viska"
    - "2026-11-29 19:00 Me: super, moje trepcu samo kad ih sutnem"
    - "2026-11-29 19:01 Goca sestra: ko i Dejan"
  expected:
    - {party: "Goca sestra", action: "ukucas racune u tabelu", source: 6, due: 2026-11-29, status: done}
    - {party: me, action: "podigni mami lekove", source: 11, due: 2026-11-24, status: done}
    - {party: third_party, action: "iz Arilja salju pidzame", source: 19, due: 2026-12-01, status: waiting}
    - {party: me, action: "odvoji pidzamu 140 za Luku", source: 22, due: null, status: cancelled}
    - {party: me, action: "vracam 200 evra", source: 32, due: 2026-12-05, status: waiting}
    - {party: "Goca sestra", action: "donecu lampice za izlog", source: 50, due: 2026-12-03, status: waiting}
