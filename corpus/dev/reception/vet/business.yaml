# This business and all its people are invented. Model-written, for the dev split.
name: Veterinarska ambulanta Tri šape
timezone: Europe/Belgrade
country: RS
languages: [sr, en, mk, sq, he]
emergency_number: "194"
owner_phone: "+381600000071"

hours:
  mon-fri: ["09:00-13:00", "14:00-19:00"]
  sat: ["09:00-14:00"]
closed: [2027-02-15, 2027-02-16]

services:
  - id: exam
    minutes: 30
    names: {sr: [Opšti pregled, pregled], en: [General examination, check-up, consultation], mk: [Општ преглед, преглед], sq: [Kontroll i përgjithshëm, vizitë], he: [בדיקה כללית, ביקורת]}
  - id: vaccine
    minutes: 30
    names: {sr: [Vakcinacija, vakcina, revakcinacija], en: [Vaccination, booster, rabies shot], mk: [Вакцинација, вакцина], sq: [Vaksinim, vaksina], he: [חיסון, חיסון כלבת]}
  - id: chip
    minutes: 30
    names: {sr: [Čipovanje, mikročip], en: [Microchipping, microchip], mk: [Чипирање, микрочип], sq: [Vendosja e mikroçipit, çip], he: [השתלת שבב, שבב]}
  - id: ultrasound
    minutes: 45
    names: {sr: [Ultrazvuk], en: [Ultrasound, scan], mk: [Ултразвук, ехо], sq: [Ultrazë, eko], he: [אולטרסאונד]}
  - id: dental
    minutes: 60
    names: {sr: [Čišćenje zuba, skidanje kamenca], en: [Dental cleaning, tartar removal], mk: [Чистење заби, чистење каменец], sq: [Pastrim dhëmbësh], he: [ניקוי שיניים, הסרת אבנית]}
  - id: grooming
    minutes: 60
    names: {sr: [Šišanje i kupanje, šišanje, gruming], en: [Grooming, bath and trim], mk: [Шишање и капење, шишање], sq: [Larje dhe qethje, qethje], he: [תספורת ורחצה, תספורת]}
  - id: blood
    minutes: 30
    names: {sr: [Analiza krvi, vađenje krvi, krvna slika], en: [Blood test, bloodwork], mk: [Анализа на крв, крвна слика], sq: [Analiza e gjakut], he: [בדיקת דם]}

staff:
  - id: jelena
    name: Dr Jelena Vuković
    services: [exam, vaccine, chip, ultrasound, blood]
    hours:
      mon-fri: ["09:00-13:00", "14:00-17:00"]
  - id: nenad
    name: Dr Nenad Ristić
    services: [exam, vaccine, dental, blood]
    hours:
      mon-fri: ["11:00-13:00", "14:00-19:00"]
      sat: ["09:00-14:00"]
  - id: tamara
    name: Tamara Kostić
    services: [grooming, chip]
    hours:
      tue-fri: ["09:00-13:00", "14:00-18:00"]
      sat: ["09:00-14:00"]

faq:
  - topic: prices
    questions: ["What are your prices?"]
    answers:
      sr: Pregled je 2.000 dinara, vakcina 2.500, čipovanje 2.200, ultrazvuk 3.500, analiza krvi 3.000, čišćenje zuba 8.000, a šišanje i kupanje od 3.500.
      en: An examination is 2,000 dinars, a vaccination 2,500, a microchip 2,200, an ultrasound 3,500, a blood test 3,000, dental cleaning 8,000 and grooming from 3,500.
      mk: Прегледот е 2.000 динари, вакцина 2.500, чипирање 2.200, ехо 3.500, анализа на крв 3.000, чистење заби 8.000, а шишање и капење од 3.500.
      sq: Kontrolli kushton 2.000 dinarë, vaksina 2.500, çipi 2.200, ultrazëri 3.500, analiza e gjakut 3.000, pastrimi i dhëmbëve 8.000 dhe qethja nga 3.500.
      he: בדיקה עולה 2,000 דינר, חיסון 2,500, שבב 2,200, אולטרסאונד 3,500, בדיקת דם 3,000, ניקוי שיניים 8,000 ותספורת החל מ-3,500.
  - topic: payment
    questions: ["How can I pay?"]
    answers:
      sr: Primamo gotovinu u dinarima, sve kartice i IPS QR. Račune preko 10.000 dinara možete platiti na tri rate. Evre ne primamo.
      en: We take cash in dinars, all cards and IPS QR transfers. Bills over 10,000 dinars can be split into three instalments. We do not take euros.
      mk: Примаме готовина во динари, сите картички и IPS QR. Сметките над 10.000 динари може да се платат на три рати. Евра не примаме.
      sq: Pranojmë para në dorë në dinarë, të gjitha kartelat dhe IPS QR. Faturat mbi 10.000 dinarë ndahen në tri këste. Euro nuk pranojmë.
      he: מקבלים מזומן בדינרים, כל כרטיסי האשראי והעברת IPS QR. חשבון מעל 10,000 דינר אפשר לחלק לשלושה תשלומים. לא מקבלים יורו.
  - topic: parking
    questions: []
    answers:
      sr: U dvorištu imamo tri besplatna parking mesta. Ulica je zelena zona i plaća se SMS-om.
      en: There are three free parking spaces in our yard. The street is in the green zone, paid by SMS.
      mk: Во дворот имаме три бесплатни паркинг места. Улицата е зелена зона и се плаќа со СМС.
      sq: Në oborr kemi tri vende parkimi falas. Rruga është zonë e gjelbër dhe paguhet me SMS.
      he: בחצר יש שלוש חניות בחינם. הרחוב הוא אזור ירוק, בתשלום ב-SMS.
  - topic: location
    questions: ["Where are you?", "Kako da dođem do vas?"]
    answers:
      sr: Nalazimo se u Ulici starih lipa 18 na Zvezdari, pored pijace. Tramvaji 5 i 7 staju na dva minuta hoda.
      en: We are at Ulica starih lipa 18 in Zvezdara, next to the market. Trams 5 and 7 stop two minutes' walk away.
      mk: Се наоѓаме на Улица старих липа 18 на Звездара, до пазарот. Трамваите 5 и 7 застануваат на две минути пеш.
      sq: Jemi në Ulica starih lipa 18 në Zvezdara, pranë tregut. Tramvajet 5 dhe 7 ndalen dy minuta larg.
      he: אנחנו ברחוב סטאריך ליפה 18 בזבזדרה, ליד השוק. חשמליות 5 ו-7 עוצרות שתי דקות הליכה מאיתנו.
  - topic: cancellation_policy
    questions: ["Is there a cancellation fee?"]
    answers:
      sr: Otkazivanje je besplatno do četiri sata pre termina. Kasnije otkazivanje ili nedolazak naplaćujemo 1.000 dinara.
      en: Cancelling is free up to four hours before the visit. Later than that, or for a no-show, we charge 1,000 dinars.
      mk: Откажувањето е бесплатно до четири часа пред терминот. За подоцнежно откажување или недоаѓање наплаќаме 1.000 динари.
      sq: Anulimi është falas deri katër orë para terminit. Më vonë, ose nëse nuk vini, paguhen 1.000 dinarë.
      he: הביטול בחינם עד ארבע שעות לפני התור. על ביטול מאוחר יותר או אי הגעה גובים 1,000 דינר.
  - topic: home_visits
    questions: ["Do you make house calls?"]
    answers:
      sr: Dolazimo na kućnu adresu sredom i petkom, na Zvezdari, Vračaru i Voždovcu. Izlazak je 2.500 dinara uz cenu usluge.
      en: A vet can come to your home on Wednesdays and Fridays in Zvezdara, Vračar and Voždovac. The call-out adds 2,500 dinars.
      mk: Доаѓаме дома во среда и петок, на Звездара, Врачар и Вождовац. Излегувањето се доплаќа 2.500 динари.
      sq: Veterineri vjen në shtëpi të mërkurën dhe të premten, në Zvezdara, Vraçar dhe Vozhdovac. Dalja kushton 2.500 dinarë shtesë.
      he: וטרינר מגיע הביתה בימי רביעי ושישי, בזבזדרה, וראצ'אר ווז'דובאץ. התוספת היא 2,500 דינר.
  - topic: species
    questions: ["Which animals do you treat?", "Do you see exotic pets?"]
    answers:
      sr: Osim pasa i mačaka primamo kuniće, morske prasiće, hrčke i papagaje. Gmizavce i domaće životinje sa farme ne lečimo.
      en: Besides dogs and cats we see rabbits, guinea pigs, hamsters and parrots. We do not treat reptiles or farm animals.
      mk: Освен кучиња и мачки примаме зајаци, морски прасиња, хрчаци и папагали. Влекачи и фармски животни не лекуваме.
      sq: Përveç qenve dhe maceve pranojmë lepuj, kavie, hamsterë dhe papagaj. Zvarranikë dhe kafshë ferme nuk trajtojmë.
      he: מלבד כלבים וחתולים אנחנו מקבלים ארנבים, שרקנים, אוגרים ותוכים. לא מטפלים בזוחלים ובחיות משק.
  - topic: pet_travel
    questions: ["Do you issue pet passports?"]
    answers:
      sr: Pasoš za ljubimca izdajemo istog dana. Za put u EU ili Izrael trebaju čip, važeća vakcina protiv besnila i test titra, pa počnite četiri meseca ranije.
      en: We issue pet passports the same day. For the EU or Israel your pet needs a chip, a valid rabies vaccination and a titre test, so start four months ahead.
      mk: Пасош за миленик издаваме истиот ден. За пат во ЕУ или Израел требаат чип, важечка вакцина против беснило и тест за титар, па почнете четири месеци порано.
      sq: Pasaportën e kafshës e lëshojmë brenda ditës. Për BE ose Izrael duhen çipi, vaksina e vlefshme kundër tërbimit dhe testi i titrit, prandaj filloni katër muaj më herët.
      he: דרכון לחיית מחמד מונפק בו ביום. לנסיעה לאיחוד האירופי או לישראל צריך שבב, חיסון כלבת בתוקף ובדיקת נוגדנים, אז כדאי להתחיל ארבעה חודשים מראש.
  - topic: fasting
    questions: ["Does my pet need to fast before the visit?"]
    answers:
      sr: Pre analize krvi, ultrazvuka i čišćenja zuba ljubimac ne treba da jede deset sati. Vodu sme da pije.
      en: Give no food for ten hours before a blood test, an ultrasound or a dental cleaning. Water is fine.
      mk: Пред анализа на крв, ехо и чистење заби миленикот не треба да јаде десет часа. Вода смее да пие.
      sq: Para analizës së gjakut, ultrazërit dhe pastrimit të dhëmbëve mos e ushqeni për dhjetë orë. Ujë mund të pijë.
      he: לפני בדיקת דם, אולטרסאונד או ניקוי שיניים אין להאכיל עשר שעות. מים מותר.
  - topic: boarding
    questions: []
    answers:
      sr: Imamo mali pansion za vakcinisane mačke i pse do 15 kg. Dok ste na putu čuvamo ih za 1.500 dinara po noći, najviše dve nedelje.
      en: We run a small pet hotel for vaccinated cats and dogs up to 15 kg. They can stay while you are away for 1,500 dinars a night, up to two weeks.
      mk: Имаме мал пансион за вакцинирани мачки и кучиња до 15 кг. Додека сте на пат ги чуваме за 1.500 динари од ноќ, најмногу две недели.
      sq: Kemi një hotel të vogël për mace dhe qen të vaksinuar deri në 15 kg. Sa jeni në udhëtim i mbajmë për 1.500 dinarë nata, deri në dy javë.
      he: יש לנו פנסיון קטן לחתולים ולכלבים מחוסנים עד 15 קילו. אפשר להשאיר אותם בזמן נסיעה ב-1,500 דינר ללילה, עד שבועיים.
  - topic: shop
    questions: ["Do you sell pet food?"]
    answers:
      sr: Na pultu prodajemo običnu i medicinsku hranu, ogrlice i ampule protiv buva i krpelja i šampone. Termin nije potreban.
      en: At the desk we sell ordinary and prescription food, flea and tick collars and drops, and shampoo. No appointment is needed.
      mk: На пултот продаваме обична и медицинска храна, огрлици и ампули против болви и крлежи и шампони. Не треба термин.
      sq: Në recepsion shesim ushqim të zakonshëm dhe mjekësor, qafore e ampula kundër pleshtave dhe rriqrave, si dhe shampo. Nuk duhet termin.
      he: בדלפק מוכרים מזון רגיל ורפואי, קולרים ואמפולות נגד פרעושים וקרציות ושמפו. לא צריך תור.
  - topic: waiting_room
    questions: ["Does my cat have to be in a carrier?", "Are there rules for dogs in the waiting room?"]
    answers:
      sr: Psi čekaju na povocu, a veliki ili nervozni i sa korpom. Mačke dolaze u transporteru, koji možemo da pozajmimo, i imaju odvojenu čekaonicu.
      en: Dogs wait on a lead, and large or nervous ones wear a muzzle. Cats come in a carrier, which we can lend you, and have a separate waiting room.
      mk: Кучињата чекаат на поводник, а големите или нервозните и со корпа. Мачките доаѓаат во транспортер, кој можеме да го позајмиме, и имаат одвоена чекалница.
      sq: Qentë presin me rrip, ndërsa të mëdhenjtë ose nervozët edhe me maskë. Macet vijnë në kuti transporti, që mund t'jua huazojmë, dhe kanë dhomë pritjeje veçmas.
      he: כלבים ממתינים ברצועה, וגדולים או עצבניים גם עם מחסום. חתולים מגיעים במנשא, שאפשר לשאול מאיתנו, ויש להם חדר המתנה נפרד.
  - topic: first_visit
    questions: ["What should I bring the first time?"]
    answers:
      sr: Za prvi dolazak ponesite svoju ličnu kartu ili pasoš, knjižicu vakcinacije i ranije nalaze ako ih imate.
      en: For a first visit bring your ID card or passport, the vaccination booklet and any earlier medical records.
      mk: За прво доаѓање понесете лична карта или пасош, книшка за вакцинација и стари наоди ако ги имате.
      sq: Për vizitën e parë sillni letërnjoftimin ose pasaportën tuaj, librezën e vaksinave dhe raportet e mëparshme nëse i keni.
      he: לביקור ראשון הביאו תעודה מזהה או דרכון, פנקס חיסונים ומסמכים רפואיים קודמים אם יש.
  - topic: lab_results
    questions: ["When are test results ready?"]
    answers:
      sr: Rezultati krvi su gotovi narednog radnog dana i šaljemo ih mejlom ili na WhatsApp.
      en: Blood results are ready the next working day, and we send them by email or WhatsApp.
      mk: Резултатите од крвта се готови наредниот работен ден и ги праќаме по мејл или на WhatsApp.
      sq: Rezultatet e gjakut dalin ditën tjetër të punës dhe i dërgojmë me email ose në WhatsApp.
      he: תוצאות בדיקות הדם מוכנות ביום העבודה הבא, ונשלחות במייל או בוואטסאפ.
  - topic: strays
    questions: ["I found a stray, can you help?"]
    answers:
      sr: Nađenoj životinji besplatno očitavamo čip i tražimo vlasnika. Lečenje uličnih pasa i mačaka je u pola cene, ali ne možemo da ih zadržimo.
      en: We scan a found animal for a chip and look up the owner for free. Street dogs and cats are treated at half price, but we cannot take them in.
      mk: На најдено животно бесплатно му го читаме чипот и го бараме сопственикот. Уличните кучиња и мачки ги лекуваме за пола цена, но не можеме да ги задржиме.
      sq: Kafshës së gjetur ia lexojmë çipin dhe e kërkojmë pronarin falas. Qentë dhe macet e rrugës trajtohen me gjysmë çmimi, por nuk mund t'i mbajmë.
      he: לחיה שנמצאה אנחנו סורקים שבב ומאתרים בעלים בחינם. כלבי וחתולי רחוב מטופלים בחצי מחיר, אבל איננו יכולים לקלוט אותם.
  - topic: cremation
    questions: []
    answers:
      sr: Kada ljubimac ugine, organizujemo kremaciju ili sahranu na groblju za ljubimce. Urnu sa pepelom dobijate za sedam dana.
      en: When a pet dies we can arrange cremation or burial at a pet cemetery. The urn with the ashes is returned within seven days.
      mk: Кога миленикот ќе угине, организираме кремирање или погреб на гробишта за миленици. Урната со пепелта ја добивате за седум дена.
      sq: Kur kafsha ngordh, organizojmë djegien ose varrimin në varrezat e kafshëve. Urnën me hirin e merrni brenda shtatë ditësh.
      he: כשחיית מחמד מתה אנחנו מארגנים שריפה או קבורה בבית עלמין לחיות. הכד עם האפר חוזר אליכם תוך שבעה ימים.
