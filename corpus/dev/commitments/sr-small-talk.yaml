- id: dev-sr-talk-01
  language: sr
  category: act_vs_ignore
  difficulty: easy
  scenario: small_talk
  tz: Europe/Belgrade
  messages:
    - "2026-01-07 10:15 Kum Rade: Hristos se rodi kume!"
    - "2026-01-07 10:16 Me: Vaistinu se rodi! Mir i zdravlje u kući"
    - "2026-01-07 10:17 Kum Rade: Ko je izvukao paru"
    - "2026-01-07 10:18 Me: Tašta. Treću godinu zaredom"
    - "2026-01-07 10:19 Kum Rade: Ko mesi česnicu"
    - "2026-01-07 10:21 Me: Tašta"
    - "2026-01-07 10:21 Kum Rade: E pa"
    - "2026-01-07 10:24 Me: Ne smem ni da pomislim"
    - "2026-01-07 10:25 Kum Rade: Kod nas mali, umalo zub da ostavi"
    - "2026-01-07 10:25 Me: Jel mlečni bar"
    - "2026-01-07 10:28 Kum Rade: Mlečni, klimao se ionako"
    - "2026-01-07 10:28 Kum Rade: <Media omitted>"
    - "2026-01-07 10:28 Me: Kakva pečenica, svaka čast"
    - "2026-01-07 10:30 Kum Rade: Od pet jutros vrtim"
    - "2026-01-07 10:30 Me: Po ovom minusu?"
    - "2026-01-07 10:31 Kum Rade: Grejao sam se iznutra"
    - "2026-01-07 10:34 Me: Šumadijski čaj"
    - "2026-01-07 10:36 Kum Rade: Tri lončeta"
    - "2026-01-07 10:37 Me: Ko vam je bio položajnik"
    - "2026-01-07 10:39 Kum Rade: Komšijin Vukan, razbacao žar po celoj kuhinji"
    - "2026-01-07 10:39 Me: Koliko varnica toliko parica"
    - "2026-01-07 10:41 Kum Rade: Onda smo milioneri, a linoleum je progoreo"
    - "2026-01-07 10:42 Me: 😂😂"
    - "2026-01-07 10:43 Kum Rade: Ljubi kumu i decu"
    - "2026-01-07 10:44 Me: I ti tvoje, živeli"
  expected: []
- id: dev-sr-talk-02
  language: sr
  category: act_vs_ignore
  difficulty: easy
  scenario: small_talk
  tz: Europe/Belgrade
  messages:
    - "2026-02-18 08:05 Jeca: stojim na gazeli 25 min"
    - "2026-02-18 08:06 Me: sta je sad"
    - "2026-02-18 08:07 Jeca: nista, samo je sreda"
    - "2026-02-18 08:07 Jeca: ne vozim ja, u busu sam"
    - "2026-02-18 08:10 Me: ja sam danas peske, kosava me donela"
    - "2026-02-18 08:10 Jeca: duva a"
    - "2026-02-18 08:13 Me: kisobran mi je negde u Zemunu"
    - "2026-02-18 08:13 Jeca: hahah"
    - "2026-02-18 08:14 Jeca: zena pored mene prica celu operaciju zuci"
    - "2026-02-18 08:15 Me: jel dobro prosla"
    - "2026-02-18 08:17 Jeca: jos ne znam, tek smo kod anestezije"
    - "2026-02-18 08:18 Me: napeto"
    - "2026-02-18 08:20 Jeca: ceo bus cuti i slusa"
    - "2026-02-18 08:21 Me: bolje od podkasta"
    - "2026-02-18 08:23 Jeca: kad bude metro bice nam dosadno"
    - "2026-02-18 08:24 Me: nasi unuci ce uzivati"
    - "2026-02-18 08:26 Jeca: optimista"
    - "2026-02-18 08:27 Jeca: <Media omitted>"
    - "2026-02-18 08:28 Me: lepa Sava bar"
    - "2026-02-18 08:29 Jeca: gledam je vec dovoljno dugo"
    - "2026-02-18 08:30 Me: ja pijem prvu kafu, radnja prazna, milina"
    - "2026-02-18 08:31 Jeca: mrzim te"
    - "2026-02-18 08:32 Jeca: 11 kamencica!!"
    - "2026-02-18 08:33 Me: znaci prezivela"
    - "2026-02-18 08:36 Jeca: nosi ih u tegli, pokazuje"
  expected: []
- id: dev-sr-talk-03
  language: sr
  category: act_vs_ignore
  difficulty: easy
  scenario: small_talk
  tz: Europe/Belgrade
  messages:
    - "2026-03-15 17:40 Чика Мића: Процветала кајсија"
    - "2026-03-15 17:40 Чика Мића: <Media omitted>"
    - "2026-03-15 17:41 Me: Прелепа је. Није рано?"
    - "2026-03-15 17:42 Чика Мића: Рано, сваке године се превари"
    - "2026-03-15 17:42 Me: Јављају ли мраз"
    - "2026-03-15 17:44 Чика Мића: За четвртак минус два"
    - "2026-03-15 17:45 Me: Ух"
    - "2026-03-15 17:48 Чика Мића: Од пет година роди једном"
    - "2026-03-15 17:50 Me: Али кад роди"
    - "2026-03-15 17:51 Чика Мића: Онда не знаш куд ћеш с њом"
    - "2026-03-15 17:52 Me: Сећам се оне године, џем смо јели до Ускрса"
    - "2026-03-15 17:53 Чика Мића: А ракију још чувам"
    - "2026-03-15 17:54 Me: Како су пчеле"
    - "2026-03-15 17:56 Чика Мића: Презимиле свих осам, зује ко луде"
    - "2026-03-15 17:57 Me: То је добар знак"
    - "2026-03-15 18:00 Чика Мића: Једна ме већ поздравила за уво"
    - "2026-03-15 18:02 Me: Кажу да је здраво"
    - "2026-03-15 18:02 Чика Мића: Онда сам ја најздравији у срезу"
    - "2026-03-15 18:02 Me: 😄 А стрина?"
    - "2026-03-15 18:03 Чика Мића: Ено је у башти, командује луку"
    - "2026-03-15 18:06 Me: Слуша ли је"
    - "2026-03-15 18:07 Чика Мића: Боље него ја"
    - "2026-03-15 18:07 Чика Мића: Како је у граду"
    - "2026-03-15 18:10 Me: Бучно и прашњаво, ништа ново"
    - "2026-03-15 18:11 Чика Мића: Не знам како издржите"
  expected: []
- id: dev-sr-talk-04
  language: sr
  category: act_vs_ignore
  difficulty: easy
  scenario: small_talk
  tz: Europe/Belgrade
  messages:
    - "2026-04-02 22:20 Sale: ne mogu da verujem"
    - "2026-04-02 22:21 Me: nemoj nista da mi pricas"
    - "2026-04-02 22:22 Sale: plus 14 smo imali"
    - "2026-04-02 22:23 Me: rekao sam nemoj"
    - "2026-04-02 22:23 Sale: i onda tri izgubljene zaredom"
    - "2026-04-02 22:25 Me: a ona trojka sa pola terena"
    - "2026-04-02 22:25 Sale: on to ne pogodi ni na treningu"
    - "2026-04-02 22:27 Me: protiv nas svi pogode"
    - "2026-04-02 22:27 Sale: jesi bio u hali"
    - "2026-04-02 22:28 Me: jesam, nemam glas"
    - "2026-04-02 22:28 Sale: kakva je bila atmosfera"
    - "2026-04-02 22:29 Me: <Media omitted>"
    - "2026-04-02 22:30 Sale: jezim se"
    - "2026-04-02 22:32 Me: do poslednja dva minuta, posle ko u biblioteci"
    - "2026-04-02 22:33 Sale: trener ce da leti vidi se"
    - "2026-04-02 22:36 Me: nije on bacao slobodna"
    - "2026-04-02 22:38 Sale: 11 od 22"
    - "2026-04-02 22:38 Me: moja baba bi dala 12"
    - "2026-04-02 22:38 Sale: tvoja baba je imala ruku"
    - "2026-04-02 22:39 Me: papucom sa sest metara"
    - "2026-04-02 22:42 Sale: 😂"
    - "2026-04-02 22:42 Sale: ja vise ne gledam, gotovo"
    - "2026-04-02 22:45 Me: to si rekao i proslog cetvrtka"
    - "2026-04-02 22:48 Sale: i tad sam bio ozbiljan"
    - "2026-04-02 22:49 Me: laku noc pacenice"
  expected: []
- id: dev-sr-talk-05
  language: sr
  category: act_vs_ignore
  difficulty: easy
  scenario: small_talk
  tz: Europe/Belgrade
  messages:
    - "2026-04-28 12:30 Nina: ošišala sam se"
    - "2026-04-28 12:32 Me: daj sliku odmah"
    - "2026-04-28 12:35 Nina: <Media omitted>"
    - "2026-04-28 12:36 Me: ŠIŠKE"
    - "2026-04-28 12:39 Nina: jel strašno"
    - "2026-04-28 12:40 Me: ma super ti stoji, deset godina mlađa"
    - "2026-04-28 12:42 Nina: rekla sam samo krajeve"
    - "2026-04-28 12:43 Me: i kako je došlo do ovoga"
    - "2026-04-28 12:44 Nina: pričale smo o njenom razvodu pa se zanela"
    - "2026-04-28 12:47 Me: hahahaha"
    - "2026-04-28 12:48 Nina: Marko nije primetio"
    - "2026-04-28 12:49 Me: naravno"
    - "2026-04-28 12:50 Nina: pitao jel nova majica"
    - "2026-04-28 12:51 Me: bar je osetio neku promenu"
    - "2026-04-28 12:54 Nina: a mama kaže \"porašće\""
    - "2026-04-28 12:55 Me: mame su najgore"
    - "2026-04-28 12:57 Nina: ujutru stoje pravo uvis"
    - "2026-04-28 13:00 Me: ja sam ih imala u srednjoj, na svim slikama držim čelo"
    - "2026-04-28 13:02 Nina: sećam se 😂"
    - "2026-04-28 13:03 Me: ne sećaš se ničega"
    - "2026-04-28 13:04 Nina: šta ti radiš"
    - "2026-04-28 13:06 Me: jedem jogurt iznad tastature"
    - "2026-04-28 13:07 Nina: glamur preduzetništva"
    - "2026-04-28 13:08 Me: a kašičica je od sladoleda"
    - "2026-04-28 13:09 Nina: kraljice"
  expected: []
- id: dev-sr-talk-06
  language: sr
  category: act_vs_ignore
  difficulty: easy
  scenario: small_talk
  tz: Europe/Belgrade
  messages:
    - "2026-05-24 09:10 Pera Pecaros: <Media omitted>"
    - "2026-05-24 09:11 Me: opa, sta je to"
    - "2026-05-24 09:12 Pera Pecaros: smudj, 3 i po kile"
    - "2026-05-24 09:14 Me: drzis ga blizu kamere"
    - "2026-05-24 09:14 Pera Pecaros: dobro 2 i po"
    - "2026-05-24 09:15 Me: gde"
    - "2026-05-24 09:16 Pera Pecaros: na Dunavu"
    - "2026-05-24 09:18 Me: dugacak je Dunav"
    - "2026-05-24 09:19 Pera Pecaros: e pa zato i kazem tako"
    - "2026-05-24 09:22 Me: 😄 na sta je radio"
    - "2026-05-24 09:24 Pera Pecaros: na gumu, zelenu"
    - "2026-05-24 09:26 Me: od kad si tamo"
    - "2026-05-24 09:27 Pera Pecaros: od 4"
    - "2026-05-24 09:28 Me: ja sam se u 4 okrenuo na drugu stranu"
    - "2026-05-24 09:29 Pera Pecaros: ne znas sta propustas, magla, tisina"
    - "2026-05-24 09:31 Me: komarci"
    - "2026-05-24 09:31 Pera Pecaros: ko rode su"
    - "2026-05-24 09:31 Pera Pecaros: jedan veci mi se otkacio kod camca"
    - "2026-05-24 09:33 Me: uvek se veci otkaci"
    - "2026-05-24 09:33 Pera Pecaros: majke mi, ovoliki"
    - "2026-05-24 09:34 Me: ne vidim ti ruke Pero"
    - "2026-05-24 09:37 Pera Pecaros: siroko su"
    - "2026-05-24 09:38 Me: sta kaze zena"
    - "2026-05-24 09:40 Pera Pecaros: da je u ribarnici jeftinije kad se sabere"
    - "2026-05-24 09:41 Me: nije da nije u pravu"
  expected: []
- id: dev-sr-talk-07
  language: sr
  category: act_vs_ignore
  difficulty: easy
  scenario: small_talk
  tz: Europe/Belgrade
  messages:
    - "2026-06-16 13:45 Tanja skola: jel izasao tvoj"
    - "2026-06-16 13:45 Me: jeste, kaze lako bilo"
    - "2026-06-16 13:46 Tanja skola: uh to je najgori znak"
    - "2026-06-16 13:47 Me: znam"
    - "2026-06-16 13:48 Tanja skola: moja place zbog nekog valjka"
    - "2026-06-16 13:51 Me: zapremina?"
    - "2026-06-16 13:52 Tanja skola: nemam pojma, nesto se punilo vodom"
    - "2026-06-16 13:54 Me: uvek se nesto puni vodom"
    - "2026-06-16 13:54 Tanja skola: ja nisam spavala, a ona ko top"
    - "2026-06-16 13:55 Me: ja sam jutros stavila so u kafu"
    - "2026-06-16 13:56 Tanja skola: hahah"
    - "2026-06-16 13:56 Tanja skola: ko da mi polazemo"
    - "2026-06-16 13:57 Me: gledala sam zadatke, znam prva tri"
    - "2026-06-16 13:58 Tanja skola: ja ni prvi nisam razumela"
    - "2026-06-16 13:58 Me: a obe vodimo firme"
    - "2026-06-16 13:59 Tanja skola: imamo digitron"
    - "2026-06-16 14:00 Me: kad su rezultati"
    - "2026-06-16 14:02 Tanja skola: za par dana, pisalo je na vratima"
    - "2026-06-16 14:05 Me: ovaj moj vec igra igrice"
    - "2026-06-16 14:07 Tanja skola: neka ga, zasluzio je"
    - "2026-06-16 14:09 Me: secas se naseg prijemnog"
    - "2026-06-16 14:12 Tanja skola: secam se samo da sam imala zute sandale"
    - "2026-06-16 14:14 Me: ja da mi je krcao stomak"
    - "2026-06-16 14:15 Tanja skola: i eto, ispale ljudi"
    - "2026-06-16 14:15 Me: manje vise 😄"
  expected: []
- id: dev-sr-talk-08
  language: sr
  category: act_vs_ignore
  difficulty: easy
  scenario: small_talk
  tz: Europe/Belgrade
  messages:
    - "2026-07-27 19:00 Dule: stigli smo"
    - "2026-07-27 19:02 Me: konacno, kolko na granici"
    - "2026-07-27 19:03 Dule: 4 sata na Evzoniju"
    - "2026-07-27 19:04 Me: auu"
    - "2026-07-27 19:04 Dule: deca su pitala jesmo stigli od Vranja"
    - "2026-07-27 19:05 Me: kakav je smestaj"
    - "2026-07-27 19:05 Dule: pogled na more ako se nagnes sa bojlera"
    - "2026-07-27 19:06 Me: hahah"
    - "2026-07-27 19:06 Dule: <Media omitted>"
    - "2026-07-27 19:06 Me: dobra voda"
    - "2026-07-27 19:07 Dule: ko supa"
    - "2026-07-27 19:07 Dule: i svi pricaju srpski, sreo sam svog zubara"
    - "2026-07-27 19:10 Me: pobegao si od svega znaci"
    - "2026-07-27 19:11 Dule: pitao me koristim li konac"
    - "2026-07-27 19:13 Me: posto giros"
    - "2026-07-27 19:16 Dule: 4 i po evra"
    - "2026-07-27 19:19 Me: bio je 2 kad sam ja isao"
    - "2026-07-27 19:20 Dule: ti si isao za vreme drahmi"
    - "2026-07-27 19:23 Me: nije bas toliko"
    - "2026-07-27 19:24 Dule: kako je kod vas"
    - "2026-07-27 19:27 Me: 38, asfalt mekan, grad prazan"
    - "2026-07-27 19:28 Dule: bar imas parking"
    - "2026-07-27 19:29 Me: parkiram se ukoso iz obesti"
    - "2026-07-27 19:32 Dule: 😂"
    - "2026-07-27 19:35 Me: uzivajte ljudi"
  expected: []
- id: dev-sr-talk-09
  language: sr
  category: act_vs_ignore
  difficulty: easy
  scenario: small_talk
  tz: Europe/Belgrade
  messages:
    - "2026-08-30 11:20 Мама: Јеси устао"
    - "2026-08-30 11:20 Me: Мама пола дванаест је"
    - "2026-08-30 11:22 Мама: Па недеља је"
    - "2026-08-30 11:23 Me: Устао сам у седам"
    - "2026-08-30 11:26 Мама: Што тако рано"
    - "2026-08-30 11:26 Me: Не може се теби угодити 😄"
    - "2026-08-30 11:29 Мама: Била сам на пијаци"
    - "2026-08-30 11:30 Мама: Парадајз 250 динара у сред августа"
    - "2026-08-30 11:31 Me: Је л' бар добар"
    - "2026-08-30 11:33 Мама: Има укус на воду"
    - "2026-08-30 11:33 Мама: Срела сам твоју учитељицу"
    - "2026-08-30 11:34 Me: Жива је??"
    - "2026-08-30 11:35 Мама: Срам те било, млађа је од мене"
    - "2026-08-30 11:36 Me: Извини. Шта каже"
    - "2026-08-30 11:37 Мама: Пита да ли још грицкаш оловке"
    - "2026-08-30 11:39 Me: Сад грицкам хемијске"
    - "2026-08-30 11:39 Мама: Рекла сам да имаш своју фирму и троје радника"
    - "2026-08-30 11:40 Me: Двоје"
    - "2026-08-30 11:41 Мама: Нека, лепше звучи"
    - "2026-08-30 11:42 Me: Шта ради тата"
    - "2026-08-30 11:43 Мама: Поправља радио који је радио"
    - "2026-08-30 11:45 Me: И?"
    - "2026-08-30 11:46 Мама: Сад имамо мир"
    - "2026-08-30 11:48 Me: Хахаха поздрави га"
    - "2026-08-30 11:51 Мама: Маше шрафцигером"
  expected: []
- id: dev-sr-talk-10
  language: sr
  category: act_vs_ignore
  difficulty: easy
  scenario: small_talk
  tz: Europe/Belgrade
  messages:
    - "2026-09-22 20:35 Maša: bila sam na pilatesu prvi put"
    - "2026-09-22 20:36 Me: i jesi ziva"
    - "2026-09-22 20:37 Maša: kucam nosom"
    - "2026-09-22 20:38 Me: 😂"
    - "2026-09-22 20:39 Maša: mislila sam to je lezanje uz muziku"
    - "2026-09-22 20:40 Me: svi to misle"
    - "2026-09-22 20:40 Maša: ona sprava je iz srednjeg veka"
    - "2026-09-22 20:41 Me: reformer"
    - "2026-09-22 20:41 Maša: reformisala me"
    - "2026-09-22 20:41 Maša: zena od 70 pored mene ni da se oznoji"
    - "2026-09-22 20:44 Me: uvek ima jedna takva"
    - "2026-09-22 20:44 Maša: instruktorka kaze aktiviraj centar"
    - "2026-09-22 20:45 Me: i jesi"
    - "2026-09-22 20:46 Maša: nisam ga nasla"
    - "2026-09-22 20:46 Me: ja sam platila teretanu u januaru za celu godinu"
    - "2026-09-22 20:47 Maša: koliko puta si bila"
    - "2026-09-22 20:47 Me: tri"
    - "2026-09-22 20:49 Maša: skupi neki treninzi"
    - "2026-09-22 20:49 Me: 12 hiljada komad"
    - "2026-09-22 20:50 Maša: hahahaha"
    - "2026-09-22 20:50 Maša: posle sam pojela pljeskavicu"
    - "2026-09-22 20:52 Me: proteini"
    - "2026-09-22 20:52 Maša: sa urnebesom"
    - "2026-09-22 20:53 Me: povrce"
    - "2026-09-22 20:56 Maša: zato te volim"
  expected: []
- id: dev-sr-talk-11
  language: sr
  category: act_vs_ignore
  difficulty: easy
  scenario: small_talk
  tz: Europe/Belgrade
  messages:
    - "2026-10-14 15:10 Žarko Optika: Komšija, vidiš li ko ulazi u bivšu knjižaru"
    - "2026-10-14 15:12 Me: Vidim neke police od jutros"
    - "2026-10-14 15:13 Žarko Optika: Kladionica ili apoteka?"
    - "2026-10-14 15:14 Me: Ili pekara, četvrtog nema"
    - "2026-10-14 15:17 Žarko Optika: Čuo sam da je specialty kafa"
    - "2026-10-14 15:20 Me: Šta mu to dođe"
    - "2026-10-14 15:23 Žarko Optika: Kisela a 400 dinara"
    - "2026-10-14 15:26 Me: Aha"
    - "2026-10-14 15:27 Žarko Optika: Žao mi knjižare"
    - "2026-10-14 15:28 Me: I meni, tu sam bukvar kupio"
    - "2026-10-14 15:29 Žarko Optika: Gospođa Olga je izdržala 31 godinu"
    - "2026-10-14 15:31 Me: Gde je ona sad"
    - "2026-10-14 15:33 Žarko Optika: Kod sina u Sremskim Karlovcima, gaji ruže"
    - "2026-10-14 15:34 Me: Lepo, neka je"
    - "2026-10-14 15:34 Žarko Optika: Ostali smo ti, ja i obućar"
    - "2026-10-14 15:35 Me: Obućar će nas sve nadživeti"
    - "2026-10-14 15:37 Žarko Optika: On još ima cenovnik sa milijardama u fioci"
    - "2026-10-14 15:38 Me: Pokazivao mi je 😄"
    - "2026-10-14 15:39 Žarko Optika: <Media omitted>"
    - "2026-10-14 15:40 Žarko Optika: Evo unose neku biljku veću od vrata"
    - "2026-10-14 15:41 Me: Znači jeste kafa"
    - "2026-10-14 15:43 Žarko Optika: Momak ima brkove i kapicu"
    - "2026-10-14 15:46 Me: Nema više sumnje"
    - "2026-10-14 15:46 Žarko Optika: Bar će lepo da miriše ulica"
    - "2026-10-14 15:49 Me: Bolje nego girice"
  expected: []
- id: dev-sr-talk-12
  language: sr
  category: act_vs_ignore
  difficulty: easy
  scenario: small_talk
  tz: Europe/Belgrade
  messages:
    - "2026-11-09 09:30 Ljuba: kako prodje slava"
    - "2026-11-09 09:31 Me: 34 gosta u 58 kvadrata"
    - "2026-11-09 09:32 Ljuba: u smenama?"
    - "2026-11-09 09:34 Me: trebalo je, al prva smena nije otisla"
    - "2026-11-09 09:37 Ljuba: hahah klasika"
    - "2026-11-09 09:39 Me: teca je ostao do 2"
    - "2026-11-09 09:40 Ljuba: politika?"
    - "2026-11-09 09:41 Me: do supe smo izdrzali"
    - "2026-11-09 09:44 Ljuba: to je rekord"
    - "2026-11-09 09:45 Me: sarme imam do proleca"
    - "2026-11-09 09:45 Ljuba: jel bilo onih tvojih oblandi"
    - "2026-11-09 09:46 Me: bilo, planule prve"
    - "2026-11-09 09:46 Me: <Media omitted>"
    - "2026-11-09 09:46 Ljuba: kakav kolac, sama mesila?"
    - "2026-11-09 09:49 Me: sama, pticice su mi ispale ko zabe"
    - "2026-11-09 09:52 Ljuba: lepe zabe"
    - "2026-11-09 09:52 Me: dobili smo 11 kesa kafe i 9 vina"
    - "2026-11-09 09:54 Ljuba: jel se vratilo neko vase"
    - "2026-11-09 09:55 Me: jedno, poznala sam po ogrebanoj etiketi"
    - "2026-11-09 09:57 Ljuba: kruzi od 2018"
    - "2026-11-09 09:58 Me: niko ne sme da ga otvori"
    - "2026-11-09 09:59 Ljuba: 😂😂"
    - "2026-11-09 09:59 Ljuba: jel radis danas"
    - "2026-11-09 10:00 Me: fizicki sam prisutna"
    - "2026-11-09 10:03 Ljuba: i to je nesto"
  expected: []
- id: dev-sr-talk-13
  language: sr
  category: act_vs_ignore
  difficulty: easy
  scenario: small_talk
  tz: Europe/Belgrade
  messages:
    - "2026-11-25 18:50 Igor: crko mi telefon, pisem sa starog"
    - "2026-11-25 18:50 Me: sta mu bi"
    - "2026-11-25 18:51 Igor: pao u kadu"
    - "2026-11-25 18:53 Me: pirinac?"
    - "2026-11-25 18:55 Igor: dva dana u pirincu, sad imam mrtav telefon i prljav pirinac"
    - "2026-11-25 18:57 Me: hahah"
    - "2026-11-25 19:00 Igor: ovaj ima ekran ko kutija sibica"
    - "2026-11-25 19:01 Me: al baterija traje"
    - "2026-11-25 19:01 Igor: treci dan 60 posto"
    - "2026-11-25 19:01 Igor: nasao sam slike iz 2016"
    - "2026-11-25 19:02 Igor: <Media omitted>"
    - "2026-11-25 19:02 Me: jao Exit"
    - "2026-11-25 19:02 Me: kolko kose"
    - "2026-11-25 19:04 Igor: obojica"
    - "2026-11-25 19:05 Me: ko je ovaj izmedju nas"
    - "2026-11-25 19:08 Igor: neki Holandjanin, spavao nam u satoru"
    - "2026-11-25 19:09 Me: a da, Jop"
    - "2026-11-25 19:09 Igor: sta li je s njim"
    - "2026-11-25 19:11 Me: sigurno ima troje dece i teretni bicikl"
    - "2026-11-25 19:13 Igor: a mi kicmu"
    - "2026-11-25 19:13 Me: ja sad posle 11 ne znam za sebe"
    - "2026-11-25 19:13 Igor: ja sam se juce obradovao novom sundjeru"
    - "2026-11-25 19:14 Me: onom sto ne grebe?"
    - "2026-11-25 19:16 Igor: tom"
    - "2026-11-25 19:17 Me: dobar je stvarno"
  expected: []
- id: dev-sr-talk-14
  language: sr
  category: act_vs_ignore
  difficulty: easy
  scenario: small_talk
  tz: Europe/Belgrade
  messages:
    - "2026-12-13 16:05 Seka Minhen: Pekla sam vanilice, prvi put sama"
    - "2026-12-13 16:06 Seka Minhen: <Media omitted>"
    - "2026-12-13 16:06 Me: Pa ovo je ko bakino!"
    - "2026-12-13 16:09 Seka Minhen: Izgledom. Tvrde su ko dugmad"
    - "2026-12-13 16:09 Me: Omekšaju za dva dana"
    - "2026-12-13 16:09 Seka Minhen: Ovde nema prave masti"
    - "2026-12-13 16:10 Me: A pekmez?"
    - "2026-12-13 16:13 Seka Minhen: Neki bio od šipka, 6 evra teglica"
    - "2026-12-13 16:14 Me: Baka bi se prekrstila"
    - "2026-12-13 16:15 Seka Minhen: U njenom receptu piše \"brašna koliko primi\""
    - "2026-12-13 16:16 Me: I \"peći dok ne bude gotovo\""
    - "2026-12-13 16:17 Seka Minhen: Vrlo precizna žena"
    - "2026-12-13 16:20 Me: Šta kaže Tomas"
    - "2026-12-13 16:23 Seka Minhen: Sehr interessant"
    - "2026-12-13 16:24 Me: Uh"
    - "2026-12-13 16:25 Seka Minhen: Pojeo je devet doduše"
    - "2026-12-13 16:26 Me: Onda je naš"
    - "2026-12-13 16:29 Seka Minhen: Ima li snega kod vas"
    - "2026-12-13 16:31 Me: Ma kakvi, 12 stepeni i blato"
    - "2026-12-13 16:32 Seka Minhen: Ovde sve belo, komšija čisti od 6 ujutru lenjirom"
    - "2026-12-13 16:32 Me: 😂"
    - "2026-12-13 16:33 Seka Minhen: Fali mi malo naš haos"
    - "2026-12-13 16:34 Me: Danas sam sat vremena čekao u pošti, ako ti je lakše"
    - "2026-12-13 16:35 Seka Minhen: Jeste malo"
    - "2026-12-13 16:35 Me: Ljubim te seko"
  expected: []
