# This business and every person, address and number in it are invented. Model-written, for the test split.
name: Studio Lipov Pokret
timezone: Europe/Belgrade
country: RS
languages: [sr, en, mk, sq, he]
emergency_number: "194"
owner_phone: "+381600000528"

hours:
  mon-fri: ["08:00-13:00", "15:00-20:00"]
  sat: ["09:00-14:00"]
closed: [2027-03-12, 2027-05-03]

services:
  - id: assessment
    minutes: 45
    names: {sr: [Prvi pregled, procena], en: [Initial assessment, first consultation], mk: [Прв преглед, проценка], sq: [Vlerësim fillestar, konsultë], he: [אבחון ראשוני, פגישת הערכה]}
  - id: physio
    minutes: 60
    names: {sr: [Fizikalna terapija, fizioterapija, kineziterapija], en: [Physiotherapy session, physio], mk: [Физикална терапија, физиотерапија], sq: [Fizioterapi, terapi fizikale], he: [פיזיותרפיה]}
  - id: sports_massage
    minutes: 45
    names: {sr: [Sportska masaža], en: [Sports massage, deep tissue massage], mk: [Спортска масажа], sq: [Masazh sportiv], he: [עיסוי ספורטאים, עיסוי רקמות עמוק]}
  - id: relax_massage
    minutes: 60
    names: {sr: [Relaks masaža, masaža celog tela], en: [Relaxing massage, full body massage], mk: [Релакс масажа, масажа на цело тело], sq: [Masazh relaksues], he: [עיסוי מרגיע, עיסוי שוודי]}
  - id: back_massage
    minutes: 30
    names: {sr: [Masaža leđa i vrata, parcijalna masaža], en: [Back and neck massage], mk: [Масажа на грб и врат], sq: [Masazh i shpinës dhe qafës], he: [עיסוי גב וצוואר]}
  - id: lymph
    minutes: 60
    names: {sr: [Limfna drenaža], en: [Lymphatic drainage], mk: [Лимфна дренажа], sq: [Drenazh limfatik], he: [ניקוז לימפטי]}
  - id: shockwave
    minutes: 30
    names: {sr: [Udarni talasi, shockwave], en: [Shockwave therapy], mk: [Ударни бранови], sq: [Terapi me valë goditëse, shockwave], he: [גלי הלם]}

staff:
  - id: milica
    name: Milica Radaković
    services: [assessment, physio, shockwave]
    hours:
      mon: ["08:00-13:00", "15:00-18:00"]
      tue: ["08:00-13:00"]
      wed: ["08:00-13:00", "15:00-18:00"]
      thu-fri: ["08:00-13:00"]
  - id: nemanja
    name: Nemanja Bogdanov
    services: [physio, sports_massage, back_massage, shockwave]
    hours:
      mon-fri: ["15:00-20:00"]
      sat: ["09:00-14:00"]
  - id: timea
    name: Timea Varga
    services: [relax_massage, back_massage, lymph]
    hours:
      tue-fri: ["09:00-13:00", "15:00-19:00"]
      sat: ["09:00-14:00"]

faq:
  - topic: prices
    questions: ["What are your prices?", "Koliko košta tretman?"]
    answers:
      sr: Prvi pregled je 3.000 dinara, fizikalna terapija 3.500, sportska masaža 3.200, relaks 3.800, leđa i vrat 2.000, limfna drenaža 4.000, a udarni talasi 2.500.
      en: An assessment is 3,000 dinars, physiotherapy 3,500, sports massage 3,200, relaxing massage 3,800, back and neck 2,000, lymphatic drainage 4,000 and shockwave 2,500.
      mk: Прв преглед е 3.000 динари, физикална терапија 3.500, спортска масажа 3.200, релакс 3.800, грб и врат 2.000, лимфна дренажа 4.000, а ударни бранови 2.500.
      sq: Vlerësimi kushton 3.000 dinarë, fizioterapia 3.500, masazhi sportiv 3.200, ai relaksues 3.800, shpina dhe qafa 2.000, drenazhi limfatik 4.000 dhe valët goditëse 2.500.
      he: אבחון עולה 3,000 דינר, פיזיותרפיה 3,500, עיסוי ספורטאים 3,200, עיסוי מרגיע 3,800, גב וצוואר 2,000, ניקוז לימפטי 4,000 וגלי הלם 2,500.
  - topic: payment
    questions: ["How can I pay?"]
    answers:
      sr: Plaća se posle tretmana, gotovinom u dinarima, karticom ili IPS QR kodom. Evre ne primamo.
      en: You pay after the session, in cash in dinars, by card or by IPS QR code. We do not take euros.
      mk: Се плаќа по третманот, во готово во динари, со картичка или со IPS QR код. Евра не примаме.
      sq: Paguhet pas seancës, me para në dorë në dinarë, me kartelë ose me kod IPS QR. Euro nuk pranojmë.
      he: משלמים אחרי הטיפול, במזומן בדינרים, בכרטיס או בקוד IPS QR. איננו מקבלים אירו.
  - topic: parking
    questions: ["Do you have parking?"]
    answers:
      sr: Nemamo svoj parking. Ulica je plava zona i plaća se SMS-om, a javna garaža je na 200 metara. Stalak za bicikle je kod ulaza.
      en: We have no car park. The street is a blue zone, paid by SMS, and a public garage is 200 metres away. There is a bicycle rack by the door.
      mk: Немаме свој паркинг. Улицата е сина зона и се плаќа со СМС, а јавна гаража има на 200 метри. Држач за велосипеди има кај влезот.
      sq: Nuk kemi parking tonin. Rruga është zonë e kaltër, paguhet me SMS, dhe garazhi publik është 200 metra larg. Te hyrja ka mbajtëse biçikletash.
      he: אין לנו חניון. הרחוב הוא אזור כחול בתשלום במסרון, וחניון ציבורי נמצא במרחק 200 מטר. ליד הדלת יש מתקן לאופניים.
  - topic: location
    questions: ["Where is the studio?"]
    answers:
      sr: Nalazimo se u Lipovom prolazu 6 na Limanu u Novom Sadu, u prizemlju, interfon 2. Autobusi 4 i 7 staju iza ugla.
      en: We are at Lipov prolaz 6 in Liman, Novi Sad, on the ground floor, buzzer 2. Buses 4 and 7 stop round the corner.
      mk: Се наоѓаме на Липов пролаз 6 на Лиман во Нови Сад, приземје, интерфон 2. Автобусите 4 и 7 застануваат зад аголот.
      sq: Jemi në Lipov prolaz 6 në Liman, Novi Sad, në katin përdhes, zilja 2. Autobusët 4 dhe 7 ndalen pas qoshes.
      he: אנחנו בליפוב פרולז 6 בשכונת לימן בנובי סאד, קומת קרקע, אינטרקום 2. אוטובוסים 4 ו-7 עוצרים מעבר לפינה.
  - topic: referral
    questions: ["Do I need a referral?"]
    answers:
      sr: Uput lekara nije potreban. Ako imate izveštaje, rendgen ili magnetnu rezonancu, ponesite ih.
      en: No doctor's referral is needed. If you have medical reports, X-rays or an MRI, bring them along.
      mk: Не е потребен упат од лекар. Ако имате извештаи, рендген или магнетна резонанца, понесете ги.
      sq: Nuk nevojitet udhëzim nga mjeku. Nëse keni raporte, rëntgen ose rezonancë magnetike, merrini me vete.
      he: אין צורך בהפניה מרופא. אם יש לכם סיכומים רפואיים, צילומים או MRI, הביאו אותם.
  - topic: what_to_wear
    questions: ["What should I wear?"]
    answers:
      sr: Dođite u udobnoj odeći, šorcu ili helankama, i čistim čarapama. Vežba se bez patika, a peškire dobijate kod nas.
      en: Come in comfortable clothes, shorts or leggings, and clean socks. Exercises are done without shoes, and we provide towels.
      mk: Дојдете во удобна облека, шорцеви или хеланки, и чисти чорапи. Се вежба без патики, а крпи добивате кај нас.
      sq: Ejani me rroba të rehatshme, pantallona të shkurtra ose streçe, dhe çorape të pastra. Ushtrohet pa atlete, peshqirët i japim ne.
      he: בואו בבגדים נוחים, מכנסיים קצרים או טייץ, וגרביים נקיים. מתרגלים בלי נעליים, ומגבות מקבלים אצלנו.
  - topic: cancellation_policy
    questions: []
    answers:
      sr: Termin možete besplatno otkazati do 24 sata ranije. Za kasnije otkazivanje ili nedolazak naplaćujemo pola cene.
      en: You can cancel free of charge up to 24 hours before. For a later cancellation or a no-show we charge half the price.
      mk: Терминот може бесплатно да го откажете до 24 часа претходно. За подоцнежно откажување или недоаѓање наплаќаме половина цена.
      sq: Terminin mund ta anuloni falas deri 24 orë përpara. Për anulim më të vonë ose mosardhje paguhet gjysma e çmimit.
      he: אפשר לבטל בחינם עד 24 שעות מראש. על ביטול מאוחר יותר או אי הגעה נגבה חצי מחיר.
  - topic: packages
    questions: ["Do you sell packages of sessions?"]
    answers:
      sr: Paket od pet tretmana je jeftiniji 10%, a od deset 20%. Važi četiri meseca i može se deliti sa članom porodice.
      en: A package of five sessions is 10% off and one of ten is 20% off. It is valid for four months and can be shared with a family member.
      mk: Пакет од пет третмани е поевтин 10%, а од десет 20%. Важи четири месеци и може да се дели со член на семејството.
      sq: Pakoja me pesë seanca ka 10% zbritje, ajo me dhjetë 20%. Vlen katër muaj dhe mund të ndahet me një anëtar të familjes.
      he: כרטיסייה של חמישה טיפולים היא ב-10% הנחה ושל עשרה ב-20%. היא תקפה לארבעה חודשים ואפשר לחלוק אותה עם בן משפחה.
  - topic: gift_vouchers
    questions: ["Do you have gift vouchers?"]
    answers:
      sr: Poklon vaučer za bilo koju masažu možete kupiti u studiju ili dobiti mejlom. Važi šest meseci.
      en: A gift voucher for any massage can be bought at the studio or sent by email. It is valid for six months.
      mk: Подарок ваучер за која било масажа може да купите во студиото или да го добиете по е-пошта. Важи шест месеци.
      sq: Kuponin dhuratë për çdo masazh mund ta blini në studio ose ta merrni me email. Vlen gjashtë muaj.
      he: שובר מתנה לכל עיסוי אפשר לקנות בסטודיו או לקבל במייל. הוא תקף לחצי שנה.
  - topic: home_visits
    questions: ["Do you do home visits?"]
    answers:
      sr: Fizioterapeut dolazi na kućnu adresu u Novom Sadu, Petrovaradinu i Sremskoj Kamenici, uz doplatu od 1.500 dinara.
      en: A physiotherapist can come to your home in Novi Sad, Petrovaradin or Sremska Kamenica for an extra 1,500 dinars.
      mk: Физиотерапевт доаѓа дома во Нови Сад, Петроварадин и Сремска Каменица, со доплата од 1.500 динари.
      sq: Fizioterapeuti vjen në shtëpi në Novi Sad, Petrovaradin dhe Sremska Kamenicë, me pagesë shtesë prej 1.500 dinarësh.
      he: פיזיותרפיסט יכול להגיע אליכם הביתה בנובי סאד, פטרוברדין וסרמסקה קמניצה בתוספת 1,500 דינר.
  - topic: pregnancy
    questions: ["Do you offer massage during pregnancy?"]
    answers:
      sr: Trudnice primamo od 14. nedelje, uz saglasnost ginekologa. Masaža se radi na boku, uz posebne jastuke.
      en: We see pregnant clients from week 14, with their gynaecologist's approval. You lie on your side, with special cushions.
      mk: Трудници примаме од 14. недела, со согласност од гинеколог. Масажата се прави на страна, со посебни перници.
      sq: Shtatzënat i pranojmë nga java e 14-të, me pëlqimin e gjinekologut. Masazhi bëhet në krah, me jastëkë të posaçëm.
      he: אנחנו מקבלים נשים בהיריון משבוע 14, באישור רופא נשים. העיסוי נעשה בשכיבה על הצד עם כריות מיוחדות.
  - topic: insurance
    questions: ["Is treatment covered by insurance?"]
    answers:
      sr: Ne radimo preko državne zdravstvene knjižice. Za privatno osiguranje izdajemo račun i izveštaj, pa sami tražite refundaciju.
      en: We do not work with the state health card. For private insurance we issue an invoice and a report, and you claim the money back yourself.
      mk: Не работиме преку државна здравствена книшка. За приватно осигурување издаваме фактура и извештај, па сами барате рефундација.
      sq: Nuk punojmë me librezën shtetërore shëndetësore. Për sigurim privat lëshojmë faturë dhe raport, dhe rimbursimin e kërkoni vetë.
      he: איננו עובדים עם ביטוח הבריאות הממלכתי. לביטוח פרטי אנחנו מוציאים חשבונית ודוח, ואת ההחזר מבקשים בעצמכם.
  - topic: studio_cat
    questions: ["Is there a cat in the studio?"]
    answers:
      sr: Naš mačak Menisk živi u čekaonici i ne ulazi u sobe za tretman. Ako ste alergični ili se plašite, javite i sklonićemo ga u dvorište.
      en: Our cat Menisk lives in the waiting room and never enters the treatment rooms. If you are allergic or uneasy, tell us and he goes out to the yard.
      mk: Нашиот мачор Мениск живее во чекалната и не влегува во собите за третман. Ако сте алергични или се плашите, кажете и ќе го тргнеме во дворот.
      sq: Maçoku ynë Menisk jeton në dhomën e pritjes dhe nuk hyn në dhomat e trajtimit. Nëse keni alergji ose frikë, na tregoni dhe e nxjerrim në oborr.
      he: החתול שלנו מניסק גר בחדר ההמתנה ולא נכנס לחדרי הטיפול. אם אתם אלרגיים או חוששים, אמרו לנו ונוציא אותו לחצר.
  - topic: running_club
    questions: ["Tell me about your running group"]
    answers:
      sr: Naša besplatna grupa za trčanje kreće nedeljom u 9 sa Štranda, 5 km laganim tempom uz Dunav. Početnici su dobrodošli, bez prijave.
      en: Our free running group leaves from the Štrand on Sundays at 9, for an easy 5 km along the Danube. Beginners are welcome, with no sign-up.
      mk: Нашата бесплатна група за трчање тргнува во недела во 9 од Штранд, 5 км со лесно темпо покрај Дунав. Почетници се добредојдени, без пријава.
      sq: Grupi ynë falas i vrapimit niset të dielave në 9 nga Shtrandi, 5 km me ritëm të lehtë përgjatë Danubit. Fillestarët janë të mirëseardhur, pa regjistrim.
      he: קבוצת הריצה החינמית שלנו יוצאת בימי ראשון ב-9 מחוף שטרנד, 5 ק"מ בקצב קל לאורך הדנובה. מתחילים מוזמנים, בלי הרשמה.
  - topic: equipment_rental
    questions: []
    answers:
      sr: Iznajmljujemo štake, hodalice i TENS aparate za 700 dinara nedeljno, uz depozit od 3.000.
      en: We rent out crutches, walking frames and TENS machines for 700 dinars a week, with a deposit of 3,000.
      mk: Изнајмуваме патерици, одалки и ТЕНС апарати за 700 динари неделно, со депозит од 3.000.
      sq: Japim me qira paterica, ecëse dhe aparate TENS për 700 dinarë në javë, me depozitë 3.000.
      he: אנחנו משכירים קביים, הליכונים ומכשירי TENS ב-700 דינר לשבוע, עם פיקדון של 3,000.
  - topic: massage_oils
    questions: ["Which oils do you use?"]
    answers:
      sr: Ulje mešamo sami, od semenki grožđa i lavande sa Fruške gore, bez orašastih plodova. Imamo i ulje bez mirisa, a bočica za poneti je 900 dinara.
      en: We blend our own oil from grape seed and Fruška Gora lavender, with no nuts. There is an unscented one too, and a bottle to take home is 900 dinars.
      mk: Маслото го мешаме сами, од семки од грозје и лаванда од Фрушка Гора, без јаткасти плодови. Имаме и без мирис, а шишенце за дома е 900 динари.
      sq: Vajin e përziejmë vetë, nga farat e rrushit dhe livandoja e Frushka Gorës, pa arra e bajame. Kemi edhe pa aromë, dhe një shishe për në shtëpi kushton 900 dinarë.
      he: את השמן אנחנו רוקחים בעצמנו מזרעי ענבים ולבנדר מפרושקה גורה, בלי אגוזים. יש גם שמן ללא ריח, ובקבוק הביתה עולה 900 דינר.
