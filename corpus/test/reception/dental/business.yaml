# This business and every person, address and number in it are invented. Model-written, for the test split.
name: Ordinacija Shar Dent
timezone: Europe/Skopje
country: MK
languages: [sq, mk, sr, en, he]
emergency_number: "112"
owner_phone: "+38970000417"

hours:
  mon-fri: ["08:30-12:30", "13:30-18:30"]
  sat: ["09:00-13:00"]
closed: [2027-03-10, 2027-05-24]

services:
  - id: checkup
    minutes: 30
    names: {en: [Check-up, dental exam], he: [בדיקת שיניים, בדיקה], mk: [Преглед, контрола], sq: [Kontroll, vizitë kontrolluese], sr: [Pregled, kontrola]}
  - id: cleaning
    minutes: 45
    names: {en: [Cleaning, tartar removal], he: [ניקוי אבנית, שיננית], mk: [Чистење заби, забен камен], sq: [Pastrim i gurëzave, pastrim dhëmbësh], sr: [Skidanje kamenca, čišćenje zuba]}
  - id: filling
    minutes: 45
    names: {en: [Filling], he: [סתימה], mk: [Пломба, пломбирање], sq: [Mbushje, plombë], sr: [Plomba, popravka zuba]}
  - id: whitening
    minutes: 60
    names: {en: [Whitening, bleaching], he: [הלבנת שיניים], mk: [Белење заби], sq: [Zbardhim i dhëmbëve], sr: [Izbeljivanje zuba, beljenje]}
  - id: extraction
    minutes: 45
    names: {en: [Extraction, tooth removal], he: [עקירה, עקירת שן], mk: [Вадење заб], sq: [Heqje dhëmbi, nxjerrje dhëmbi], sr: [Vađenje zuba]}
  - id: root_canal
    minutes: 60
    names: {en: [Root canal], he: [טיפול שורש], mk: [Лекување канал, ендодонција], sq: [Mjekim kanali, trajtim i rrënjës], sr: [Lečenje kanala, endodoncija]}
  - id: braces
    minutes: 30
    names: {en: [Braces adjustment, braces tightening], he: [הידוק גשר, יישור שיניים], mk: [Стегање протеза, фиксна протеза], sq: [Shtrëngim i aparatit, aparat fiks], sr: [Zatezanje proteze, fiksna proteza]}

staff:
  - id: arta
    name: Dr Arta Bexheti
    services: [checkup, cleaning, filling, whitening]
    hours:
      mon-fri: ["08:30-12:30", "13:30-16:00"]
  - id: goran
    name: Dr Goran Serafimov
    services: [checkup, filling, extraction, root_canal]
    hours:
      mon-thu: ["10:00-12:30", "13:30-18:30"]
      sat: ["09:00-13:00"]
  - id: lejla
    name: Dr Lejla Osmani
    services: [checkup, cleaning, braces]
    hours:
      tue: ["13:30-18:30"]
      thu: ["13:30-18:30"]
      fri: ["08:30-12:30", "13:30-18:30"]
      sat: ["09:00-13:00"]

faq:
  - topic: prices
    questions: ["How much do treatments cost?"]
    answers:
      en: A check-up is 600 denars, cleaning 1,500, a filling from 1,800, an extraction from 1,500, a root canal from 4,000 and whitening 9,000.
      he: בדיקה עולה 600 דינר, ניקוי אבנית 1,500, סתימה החל מ-1,800, עקירה החל מ-1,500, טיפול שורש החל מ-4,000 והלבנה 9,000.
      mk: Преглед чини 600 денари, чистење 1.500, пломба од 1.800, вадење од 1.500, лекување канал од 4.000, а белење 9.000.
      sq: Kontrolli kushton 600 denarë, pastrimi 1.500, mbushja nga 1.800, heqja nga 1.500, mjekimi i kanalit nga 4.000 dhe zbardhimi 9.000.
      sr: Pregled je 600 denara, skidanje kamenca 1.500, plomba od 1.800, vađenje od 1.500, lečenje kanala od 4.000, a izbeljivanje 9.000.
  - topic: payment
    questions: ["Which payment methods do you take?", "A pranoni kartelë?"]
    answers:
      en: We take cash in denars, Visa and Mastercard. Bills over 12,000 denars can be split into up to six monthly instalments.
      he: אנחנו מקבלים מזומן בדינרים, ויזה ומאסטרקארד. חשבון מעל 12,000 דינר אפשר לחלק לעד שישה תשלומים חודשיים.
      mk: Примаме готовина во денари, Visa и Mastercard. Сметки над 12.000 денари може да се поделат на најмногу шест месечни рати.
      sq: Pranojmë para të gatshme në denarë, Visa dhe Mastercard. Faturat mbi 12.000 denarë mund të ndahen deri në gjashtë këste mujore.
      sr: Primamo gotovinu u denarima, Visa i Mastercard kartice. Računi preko 12.000 denara mogu se podeliti na najviše šest mesečnih rata.
  - topic: parking
    questions: ["Where can I park?"]
    answers:
      en: There are four free spaces in our yard, through the green gate. The street outside costs 30 denars an hour.
      he: בחצר שלנו יש ארבע חניות בחינם, מעבר לשער הירוק. ברחוב החניה עולה 30 דינר לשעה.
      mk: Во нашиот двор има четири бесплатни места, низ зелената порта. На улица се плаќа 30 денари од час.
      sq: Në oborrin tonë ka katër vende falas, përmes portës së gjelbër. Në rrugë paguhet 30 denarë ora.
      sr: U našem dvorištu su četiri besplatna mesta, kroz zelenu kapiju. Na ulici se plaća 30 denara po satu.
  - topic: location
    questions: ["What is your address?"]
    answers:
      en: We are at 14 Gështenjave Street in Tetovo, on the first floor above the bakery, five minutes' walk from the Painted Mosque.
      he: אנחנו ברחוב גשטנייבה 14 בטטובו, קומה ראשונה מעל המאפייה, חמש דקות הליכה מהמסגד הצבעוני.
      mk: Се наоѓаме на улица Костенова 14 во Тетово, на прв кат над пекарата, пет минути пеш од Шарена џамија.
      sq: Gjendemi në rrugën e Gështenjave 14 në Tetovë, kati i parë mbi furrë, pesë minuta në këmbë nga Xhamia e Larme.
      sr: Nalazimo se u Kestenovoj 14 u Tetovu, na prvom spratu iznad pekare, pet minuta peške od Šarene džamije.
  - topic: insurance
    questions: ["Do you accept health insurance?"]
    answers:
      en: We have a contract with the state Health Fund, which covers check-ups, basic fillings and extractions. For private or foreign insurers you pay us and we give you an itemised invoice to claim with.
      he: יש לנו הסכם עם קופת הבריאות הממלכתית, שמכסה בדיקות, סתימות בסיסיות ועקירות. בביטוח פרטי או זר משלמים לנו ומקבלים חשבונית מפורטת להחזר.
      mk: Имаме договор со Фондот за здравство, кој покрива прегледи, основни пломби и вадења. За приватно или странско осигурување плаќате кај нас и добивате детална фактура за рефундација.
      sq: Kemi marrëveshje me Fondin e Shëndetësisë, i cili mbulon kontrollet, mbushjet bazë dhe heqjet. Për sigurime private ose të huaja paguani te ne dhe merrni faturë të detajuar për rimbursim.
      sr: Imamo ugovor sa državnim Fondom za zdravstvo, koji pokriva preglede, osnovne plombe i vađenja. Za privatno ili strano osiguranje plaćate kod nas i dobijate detaljan račun za refundaciju.
  - topic: cancellation_policy
    questions: ["What is your cancellation policy?"]
    answers:
      en: Cancelling or moving is free up to 12 hours before. After that, or if you do not come, we charge 500 denars.
      he: ביטול או שינוי הם בחינם עד 12 שעות לפני התור. אחרי זה, או אם לא מגיעים, החיוב הוא 500 דינר.
      mk: Откажување или презакажување е бесплатно до 12 часа претходно. Потоа, или ако не дојдете, наплаќаме 500 денари.
      sq: Anulimi ose shtyrja është falas deri 12 orë përpara. Pas kësaj, ose nëse nuk vini, paguhen 500 denarë.
      sr: Otkazivanje ili pomeranje je besplatno do 12 sati ranije. Posle toga, ili ako ne dođete, naplaćujemo 500 denara.
  - topic: children
    questions: ["Do you treat children?"]
    answers:
      en: We see children from the age of two. A parent may stay in the room, and anyone under 16 must come with an adult.
      he: אנחנו מקבלים ילדים מגיל שנתיים. הורה יכול להישאר בחדר, ומתחת לגיל 16 חובה להגיע עם מבוגר.
      mk: Примаме деца од две години. Родител може да остане во ординацијата, а помладите од 16 мора да дојдат со возрасен.
      sq: Pranojmë fëmijë nga mosha dy vjeç. Prindi mund të qëndrojë në dhomë, ndërsa ata nën 16 vjeç duhet të vijnë me një të rritur.
      sr: Primamo decu od dve godine. Roditelj može da ostane u ordinaciji, a mlađi od 16 moraju doći sa odraslom osobom.
  - topic: xray
    questions: []
    answers:
      en: We take single-tooth and panoramic X-rays here, for 300 and 900 denars, and can email you the image.
      he: אנחנו עושים במקום צילום רנטגן של שן בודדת וצילום פנורמי, ב-300 וב-900 דינר, ויכולים לשלוח את הצילום במייל.
      mk: Кај нас правиме рендген снимка на еден заб и панорамска снимка, за 300 и 900 денари, и може да ви ја пратиме по е-пошта.
      sq: Te ne bëhet rëntgeni i një dhëmbi dhe incizimi panoramik, për 300 dhe 900 denarë, dhe mund t'jua dërgojmë me email.
      sr: Kod nas radimo rendgenski snimak jednog zuba i ortopan, za 300 i 900 denara, i možemo vam ga poslati mejlom.
  - topic: first_visit
    questions: ["What should I bring to my first visit?"]
    answers:
      en: For a first visit bring an ID or passport and a list of your medicines, and come ten minutes early to fill in a form.
      he: לביקור הראשון הביאו תעודה מזהה או דרכון ורשימת תרופות, והגיעו עשר דקות לפני כדי למלא טופס.
      mk: За прва посета понесете лична карта или пасош и список на лекови, и дојдете десет минути порано да пополните формулар.
      sq: Për vizitën e parë merrni letërnjoftimin ose pasaportën dhe listën e barnave, dhe ejani dhjetë minuta më herët për të plotësuar një formular.
      sr: Za prvi dolazak ponesite ličnu kartu ili pasoš i spisak lekova, i dođite deset minuta ranije da popunite formular.
  - topic: accessibility
    questions: ["Is the practice wheelchair accessible?"]
    answers:
      en: There is a ramp at the entrance and a lift that fits a wheelchair or a pram, so you need not use any stairs.
      he: יש רמפה בכניסה ומעלית שמתאימה לכיסא גלגלים או לעגלה, כך שאין צורך במדרגות.
      mk: На влезот има рампа и лифт во кој собира инвалидска или детска количка, па не мора по скали.
      sq: Në hyrje ka rampë dhe ashensor ku hyn karroca e invalidit ose e fëmijës, kështu që nuk ju duhen shkallët.
      sr: Na ulazu je rampa i lift u koji staju invalidska ili dečja kolica, pa ne morate stepenicama.
  - topic: nervous_patients
    questions: ["I am afraid of the dentist, can you help?"]
    answers:
      en: Tell us if you are nervous. We go slowly, stop when you raise a hand, use numbing gel before injections and offer laughing gas.
      he: ספרו לנו אם אתם חוששים. אנחנו עובדים לאט, עוצרים כשמרימים יד, מורחים ג'ל מאלחש לפני זריקה ומציעים גז צחוק.
      mk: Кажете ни ако се плашите. Работиме полека, запираме кога ќе кренете рака, ставаме гел пред инјекција и нудиме гас за смеење.
      sq: Na tregoni nëse keni frikë. Punojmë ngadalë, ndalemi kur ngrini dorën, vëmë xhel mpirës para gjilpërës dhe ofrojmë gaz qetësues.
      sr: Recite nam ako se plašite. Radimo polako, stajemo kad podignete ruku, stavljamo gel pre injekcije i nudimo gas smejavac.
  - topic: guarantee
    questions: []
    answers:
      en: Our fillings are guaranteed for two years and root canal work for three. If one fails in that time, we redo it free.
      he: על סתימות יש אחריות לשנתיים ועל טיפולי שורש לשלוש שנים. אם משהו נכשל בתקופה הזו, נעשה אותו שוב בחינם.
      mk: За пломбите даваме гаранција од две години, а за лекување канал три. Ако нешто попушти во тој рок, го повторуваме бесплатно.
      sq: Mbushjet kanë garanci dy vjet dhe mjekimi i kanalit tre. Nëse prishet brenda kësaj kohe, e ribëjmë falas.
      sr: Na plombe dajemo garanciju dve godine, a na lečenje kanala tri. Ako nešto popusti u tom roku, ponavljamo besplatno.
  - topic: living_abroad
    questions: ["I live abroad, can you fit my treatment into one trip?"]
    answers:
      en: If you live abroad, send us your travel dates two weeks ahead. We prepare a plan over a free video call and fit all your visits into five working days.
      he: אם אתם גרים בחו"ל, שלחו לנו את תאריכי הנסיעה שבועיים מראש. נכין תוכנית בשיחת וידאו בחינם ונרכז את כל הביקורים בחמישה ימי עבודה.
      mk: Ако живеете во странство, пратете ни ги датумите две недели однапред. Правиме план преку бесплатен видеоповик и ги собираме сите посети во пет работни дена.
      sq: Nëse jetoni jashtë vendit, na dërgoni datat e udhëtimit dy javë përpara. E bëjmë planin me videothirrje falas dhe i kryejmë të gjitha vizitat brenda pesë ditëve të punës.
      sr: Ako živite u inostranstvu, pošaljite nam datume puta dve nedelje unapred. Plan pravimo preko besplatnog video poziva i sve posete uklapamo u pet radnih dana.
  - topic: ramadan
    questions: ["Can I be treated during Ramadan?"]
    answers:
      en: For patients who are fasting in Ramadan we use a rubber dam and strong suction so that no water is swallowed, and keep dates and water ready for iftar.
      he: למטופלים שצמים ברמדאן אנחנו משתמשים בסכר גומי ובשאיבה חזקה כדי שלא ייבלעו מים, ויש אצלנו תמרים ומים לאיפטאר.
      mk: За пациенти што постат за Рамазан користиме кофердам и силна аспирација за да не се голтне вода, а имаме урми и вода за ифтар.
      sq: Për pacientët që agjërojnë në Ramazan përdorim koferdam dhe thithje të fortë që të mos gëlltitet ujë, dhe kemi hurma e ujë për iftar.
      sr: Za pacijente koji poste u ramazanu koristimo koferdam i jaku sisaljku da se ne proguta voda, a imamo urme i vodu za iftar.
  - topic: village_van
    questions: ["Do you offer transport from the villages?"]
    answers:
      en: On Thursdays our van collects patients over 65 from the Shar mountain villages and takes them home, free of charge. Ask for a seat by Tuesday.
      he: בימי חמישי ההסעה שלנו אוספת מטופלים מעל גיל 65 מכפרי הרי שאר ומחזירה אותם הביתה בחינם. יש לבקש מקום עד יום שלישי.
      mk: Во четврток нашето комбе бесплатно ги зема и ги враќа пациентите над 65 години од шарпланинските села. Пријавете се до вторник.
      sq: Të enjteve kombi ynë i merr dhe i kthen falas pacientët mbi 65 vjeç nga fshatrat e Malësisë së Sharrit. Lajmërohuni deri të martën.
      sr: Četvrtkom naš kombi besplatno dovozi i vraća pacijente starije od 65 iz šarplaninskih sela. Prijavite se do utorka.
  - topic: sports_mouthguards
    questions: ["Do you make sports mouthguards?"]
    answers:
      en: We make fitted mouthguards for wrestling, boxing, skiing and other sports, in your club's colours. They cost 2,500 denars and are ready in four days.
      he: אנחנו מכינים מגיני שיניים בהתאמה אישית להיאבקות, אגרוף, סקי וענפים נוספים, בצבעי המועדון. המחיר 2,500 דינר והם מוכנים תוך ארבעה ימים.
      mk: Изработуваме штитници за заби по мерка за борење, бокс, скијање и други спортови, во боите на клубот. Чинат 2.500 денари и се готови за четири дена.
      sq: Punojmë mbrojtëse dhëmbësh me masë për mundje, boks, skijim e sporte të tjera, me ngjyrat e klubit. Kushtojnë 2.500 denarë dhe bëhen gati për katër ditë.
      sr: Pravimo štitnike za zube po meri za rvanje, boks, skijanje i druge sportove, u bojama kluba. Koštaju 2.500 denara i gotovi su za četiri dana.
