# Everything here is invented: the clinic, its people, its address, its numbers and its prices.
name: Vardar Smile Dental
timezone: Europe/Skopje
country: MK
languages: [mk, sq, sr, en, he]
emergency_number: "112"
owner_phone: "+38970000010"

hours:
  mon-fri: ["09:00-13:00", "14:00-19:00"]
  sat: ["09:00-14:00"]
closed: [2027-01-01, 2027-01-07, 2027-03-10]

services:
  - id: checkup
    minutes: 30
    names:
      en: [Check-up, dental exam]
      he: [בדיקת שיניים, בדיקה]
      mk: [Преглед, контрола]
      sq: [Kontroll, vizitë]
      sr: [Pregled, kontrola]
  - id: cleaning
    minutes: 45
    names:
      en: [Teeth cleaning, scale and polish]
      he: [ניקוי אבנית, ניקוי שיניים]
      mk: [Чистење забен камен, чистење заби]
      sq: [Pastrim i dhëmbëve, heqje e gurëzave]
      sr: [Čišćenje kamenca, čišćenje zuba]
  - id: filling
    minutes: 45
    names:
      en: [Filling]
      he: [סתימה]
      mk: [Пломба, пломбирање]
      sq: [Mbushje, plombë]
      sr: [Plomba, popravka zuba]
  - id: extraction
    minutes: 45
    names:
      en: [Tooth extraction, tooth removal]
      he: [עקירת שן, עקירה]
      mk: [Вадење заб]
      sq: [Heqje dhëmbi, nxjerrje dhëmbi]
      sr: [Vađenje zuba]
  - id: root_canal
    minutes: 60
    names:
      en: [Root canal treatment, root canal]
      he: [טיפול שורש]
      mk: [Лекување канал, вадење нерв]
      sq: [Trajtim kanali, mjekim i rrënjës]
      sr: [Lečenje kanala, vađenje živca]
  - id: whitening
    minutes: 60
    names:
      en: [Teeth whitening, bleaching]
      he: [הלבנת שיניים, הלבנה]
      mk: [Белење заби]
      sq: [Zbardhim i dhëmbëve]
      sr: [Izbeljivanje zuba, beljenje]
  - id: braces
    minutes: 30
    names:
      en: [Braces consultation, orthodontist]
      he: [ייעוץ ליישור שיניים, אורתודונט]
      mk: [Консултација за фиксна протеза, ортодонт]
      sq: [Konsultë për aparat dhëmbësh, ortodont]
      sr: [Konsultacija za fiksnu protezu, ortodont]

staff:
  - id: elena
    name: Dr Elena Stojanovska
    services: [checkup, cleaning, filling, whitening]
    hours:
      mon-fri: ["09:00-13:00", "14:00-17:00"]
  - id: arben
    name: Dr Arben Kadriu
    services: [checkup, filling, extraction, root_canal]
    hours:
      mon-thu: ["11:00-13:00", "14:00-19:00"]
      sat: ["09:00-14:00"]
  - id: milica
    name: Dr Milica Jovanović
    services: [checkup, cleaning, braces]
    hours:
      tue-fri: ["14:00-19:00"]
      sat: ["09:00-14:00"]

faq:
  - topic: location
    questions: ["What is your address?", "Каде се наоѓате?"]
    answers:
      en: "We are at 14 Lipov Kej Street in central Skopje, on the second floor, five minutes' walk from the Stone Bridge. Look for the blue door beside the bakery."
      he: "אנחנו ברחוב ליפוב קיי 14 במרכז סקופיה, בקומה השנייה, חמש דקות הליכה מגשר האבן. חפשו את הדלת הכחולה ליד המאפייה."
      mk: "Се наоѓаме на ул. „Липов кеј“ 14 во центарот на Скопје, на втори кат, пет минути пеш од Камениот мост. Влезот е сината врата до пекарницата."
      sq: "Ndodhemi në rrugën Lipov Kej 14, në qendër të Shkupit, në katin e dytë, pesë minuta në këmbë nga Ura e Gurit. Hyrja është dera e kaltër pranë furrës."
      sr: "Nalazimo se u ulici Lipov kej 14 u centru Skoplja, na drugom spratu, pet minuta hoda od Kamenog mosta. Ulaz su plava vrata pored pekare."
  - topic: parking
    questions: ["Do you have parking?"]
    answers:
      en: "Patients park free in our four marked spaces in the courtyard. If they are full, the public garage across the street costs 40 denars an hour."
      he: "למטופלים יש ארבע חניות מסומנות בחצר, ללא תשלום. אם הן תפוסות, החניון הציבורי ממול עולה 40 דינר לשעה."
      mk: "За пациентите имаме четири бесплатни, обележани паркинг-места во дворот. Ако се зафатени, катната гаража спроти нас чини 40 денари од час."
      sq: "Për pacientët kemi katër vende parkimi falas, të shënuara në oborr. Nëse janë të zëna, garazhi publik përballë kushton 40 denarë në orë."
      sr: "Za pacijente imamo četiri besplatna, obeležena parking mesta u dvorištu. Ako su zauzeta, javna garaža preko puta košta 40 denara po satu."
  - topic: prices
    questions: ["What are your prices?", "How much is a check-up?"]
    answers:
      en: "A check-up is 600 denars, a cleaning 1,500, a filling from 1,800, an extraction from 1,500, a root canal from 4,000, whitening 9,000 and a braces consultation 1,000. We always confirm the price before we begin."
      he: "בדיקה עולה 600 דינר, ניקוי אבנית 1,500, סתימה החל מ-1,800, עקירה החל מ-1,500, טיפול שורש החל מ-4,000, הלבנה 9,000 וייעוץ ליישור שיניים 1,000. את המחיר נסכם איתכם תמיד לפני שמתחילים."
      mk: "Прегледот чини 600 денари, чистењето забен камен 1.500, пломба од 1.800, вадење заб од 1.500, лекување канал од 4.000, белење 9.000, а консултација со ортодонт 1.000. Цената секогаш ја потврдуваме пред да почнеме."
      sq: "Kontrolli kushton 600 denarë, pastrimi 1.500, mbushja nga 1.800, heqja e dhëmbit nga 1.500, trajtimi i kanalit nga 4.000, zbardhimi 9.000 dhe konsulta me ortodontin 1.000. Çmimin e konfirmojmë gjithmonë para se të fillojmë."
      sr: "Pregled košta 600 denara, čišćenje kamenca 1.500, plomba od 1.800, vađenje zuba od 1.500, lečenje kanala od 4.000, izbeljivanje 9.000, a konsultacija sa ortodontom 1.000. Cenu uvek potvrdimo pre nego što počnemo."
  - topic: payment
    questions: ["Which payment methods do you accept?"]
    answers:
      en: "You can pay in cash, by Visa or Mastercard, with your phone or by bank transfer. We take payment in denars only, so we cannot accept euros."
      he: "אפשר לשלם במזומן, בוויזה או במאסטרקארד, דרך הטלפון או בהעברה בנקאית. התשלום בדינרים בלבד, כך שלא נוכל לקבל יורו."
      mk: "Може да платите во готово, со картичка Visa или Mastercard, со телефон или на сметка. Наплаќаме само во денари, па не примаме евра."
      sq: "Mund të paguani me para në dorë, me kartelë Visa ose Mastercard, me telefon ose me transfer bankar. Pagesa bëhet vetëm në denarë, prandaj nuk pranojmë euro."
      sr: "Možete platiti gotovinom, karticom Visa ili Mastercard, telefonom ili uplatom na račun. Naplaćujemo samo u denarima, pa ne primamo evre."
  - topic: instalments
    questions: ["Can I pay in instalments?"]
    answers:
      en: "Treatment over 12,000 denars can be split into as many as six monthly instalments, with no interest. We arrange it at the front desk in a few minutes."
      he: "טיפול שעולה יותר מ-12,000 דינר אפשר לחלק לעד שישה תשלומים חודשיים, ללא ריבית. מסדרים את זה בקבלה תוך כמה דקות."
      mk: "Третманите над 12.000 денари може да ги платите на најмногу шест месечни рати, без камата. Тоа го договараме на рецепција за неколку минути."
      sq: "Trajtimet mbi 12.000 denarë mund t'i paguani deri në gjashtë këste mujore, pa kamatë. E rregullojmë në recepsion për pak minuta."
      sr: "Lečenje skuplje od 12.000 denara možete platiti na najviše šest mesečnih rata, bez kamate. To dogovaramo na recepciji za nekoliko minuta."
  - topic: insurance
    questions: ["Do you accept health insurance?", "Работите ли со Фондот?"]
    answers:
      en: "We are a private clinic with no contract with the state Health Insurance Fund. If you have private or travel insurance, we will give you an itemised invoice to claim with."
      he: "אנחנו מרפאה פרטית, ללא הסכם עם קופת החולים הממלכתית. אם יש לכם ביטוח פרטי או ביטוח נסיעות, ניתן לכם חשבונית מפורטת לקבלת החזר."
      mk: "Ние сме приватна ординација и немаме договор со Фондот за здравствено осигурување. Ако имате приватно или патничко осигурување, ќе ви издадеме детална фактура за рефундација."
      sq: "Jemi klinikë private dhe nuk kemi kontratë me Fondin e Sigurimit Shëndetësor. Nëse keni sigurim privat ose udhëtimi, ju japim faturë të detajuar për rimbursim."
      sr: "Privatna smo ordinacija i nemamo ugovor sa državnim Fondom za zdravstveno osiguranje. Ako imate privatno ili putno osiguranje, izdaćemo vam detaljan račun za refundaciju."
  - topic: cancellation_policy
    questions: ["What is your cancellation policy?"]
    answers:
      en: "Cancelling or moving an appointment is free up to 24 hours before it. After that, or for a missed appointment, we charge 500 denars."
      he: "ביטול או שינוי של תור הם ללא תשלום עד 24 שעות לפניו. על ביטול מאוחר יותר או על אי-הגעה נגבה 500 דינר."
      mk: "Откажувањето или презакажувањето е бесплатно до 24 часа пред терминот. За подоцнежно откажување или пропуштен термин наплаќаме 500 денари."
      sq: "Anulimi ose ndryshimi i terminit është falas deri në 24 orë përpara. Për anulim më të vonë ose mosparaqitje paguhen 500 denarë."
      sr: "Otkazivanje ili pomeranje je besplatno do 24 sata pre termina. Za kasnije otkazivanje ili nedolazak naplaćujemo 500 denara."
  - topic: first_visit
    questions: ["What should I bring to my first visit?"]
    answers:
      en: "For your first visit, please bring an ID card or passport, a list of any medicines you take and any recent dental records. Come ten minutes early to fill in a short health form."
      he: "לביקור הראשון הביאו תעודה מזהה או דרכון, רשימת תרופות שאתם נוטלים ומסמכים מטיפולי שיניים אחרונים. כדאי להקדים בעשר דקות כדי למלא שאלון בריאות קצר."
      mk: "За првата посета понесете лична карта или пасош, список на лековите што ги земате и понови стоматолошки наоди. Дојдете десет минути порано за да пополните краток здравствен прашалник."
      sq: "Për vizitën e parë sillni letërnjoftimin ose pasaportën, listën e barnave që merrni dhe raportet e fundit dentare. Ejani dhjetë minuta më herët për të plotësuar një formular të shkurtër shëndetësor."
      sr: "Za prvu posetu ponesite ličnu kartu ili pasoš, spisak lekova koje uzimate i novije stomatološke nalaze. Dođite deset minuta ranije da popunite kratak zdravstveni upitnik."
  - topic: children
    questions: ["Do you treat children?"]
    answers:
      en: "We welcome children from the age of three. A parent or guardian needs to come with anyone under 18, and is welcome to stay beside the chair."
      he: "אנחנו מקבלים בשמחה ילדים מגיל שלוש. עד גיל 18 יש להגיע עם הורה או אפוטרופוס, שמוזמן להישאר ליד הכיסא."
      mk: "Со задоволство примаме деца од тригодишна возраст. Помладите од 18 години доаѓаат со родител или старател, кој може да остане покрај столот."
      sq: "I mirëpresim fëmijët nga mosha trevjeçare. Të miturit nën 18 vjeç vijnë me prind ose kujdestar, i cili mund të qëndrojë pranë karriges."
      sr: "Rado primamo decu od treće godine. Mlađi od 18 godina dolaze sa roditeljem ili starateljem, koji može da ostane pored stolice."
  - topic: accessibility
    questions: ["Is the clinic wheelchair accessible?"]
    answers:
      en: "There is a ramp at the entrance, a lift to our floor and an accessible toilet. Wheelchairs and prams fit through every door, with no stairs on the way."
      he: "בכניסה יש רמפה, ויש מעלית לקומה שלנו ושירותים נגישים. כיסאות גלגלים ועגלות עוברים בכל הדלתות, בלי מדרגות בדרך."
      mk: "На влезот има рампа, до нашиот кат води лифт, а тоалетот е пристапен. Инвалидски и детски колички минуваат низ секоја врата, без скали по патот."
      sq: "Në hyrje ka rampë, ashensori ju sjell në katin tonë dhe tualeti është i përshtatur. Karrocat e invalidëve dhe të fëmijëve kalojnë nëpër çdo derë, pa shkallë."
      sr: "Na ulazu je rampa, do našeg sprata vodi lift, a toalet je pristupačan. Invalidska i dečja kolica prolaze kroz sva vrata, bez stepenica."
  - topic: xray
    questions: []
    answers:
      en: "We take digital X-rays here at the clinic, with no referral needed. A single tooth is 300 denars and a panoramic X-ray 900, and we email you the image the same day."
      he: "אנחנו עושים צילומי רנטגן דיגיטליים במרפאה, בלי הפניה. צילום של שן אחת עולה 300 דינר וצילום פנורמי 900, והוא נשלח אליכם במייל באותו יום."
      mk: "Дигитални рендгенски снимки правиме кај нас, без упат. Снимка на еден заб чини 300 денари, а панорамска 900, и ви ја праќаме по е-пошта истиот ден."
      sq: "Incizimet digjitale me rëntgen i bëjmë në klinikë, pa udhëzim. Një dhëmb kushton 300 denarë dhe panoramiku 900, ndërsa imazhin jua dërgojmë me email po atë ditë."
      sr: "Digitalne rendgenske snimke radimo kod nas, bez uputa. Snimak jednog zuba košta 300 denara, a ortopan 900, i šaljemo vam ga imejlom istog dana."
  - topic: nervous_patients
    questions: ["I'm afraid of the dentist. Can you help?"]
    answers:
      en: "Many of our patients feel nervous, so we go at your pace and stop whenever you raise a hand. You can borrow headphones, and laughing gas is available for 1,500 denars if the dentist finds it suitable."
      he: "רבים מהמטופלים שלנו חוששים, ולכן מתקדמים בקצב שלכם ועוצרים ברגע שאתם מרימים יד. אפשר לקבל אוזניות, וגם גז צחוק ב-1,500 דינר באישור הרופא."
      mk: "Многу наши пациенти имаат страв, затоа работиме со ваше темпо и застануваме штом ќе кренете рака. Нудиме слушалки, а ако докторот одобри, и седација со гас за смеење за 1.500 денари."
      sq: "Shumë pacientë tanë kanë frikë, prandaj punojmë me ritmin tuaj dhe ndalemi sapo të ngrini dorën. Ofrojmë kufje dhe, nëse e miraton mjeku, qetësim me gaz gazmor për 1.500 denarë."
      sr: "Mnogi naši pacijenti imaju strah, zato radimo vašim tempom i stajemo čim podignete ruku. Nudimo slušalice, a ako doktor odobri, i sedaciju gasom smejavcem za 1.500 denara."
  - topic: guarantee
    questions: ["Is your work guaranteed?"]
    answers:
      en: "Our fillings are guaranteed for three years, as long as you come for a check-up once a year. If one fails in that time, we replace it free of charge."
      he: "על הסתימות שלנו יש אחריות לשלוש שנים, בתנאי שמגיעים לבדיקה פעם בשנה. אם סתימה נפגמת בתקופה הזאת, נחליף אותה ללא תשלום."
      mk: "За нашите пломби даваме три години гаранција, ако доаѓате на контрола еднаш годишно. Ако пломбата попушти во тој период, ја заменуваме бесплатно."
      sq: "Mbushjet tona kanë tre vjet garanci, me kusht që të vini për kontroll një herë në vit. Nëse një mbushje dëmtohet gjatë kësaj kohe, e zëvendësojmë falas."
      sr: "Na naše plombe dajemo tri godine garancije, ako dolazite na kontrolu jednom godišnje. Ako plomba popusti u tom roku, menjamo je besplatno."
  - topic: airport_transfer
    questions: ["Can you collect me from the airport?"]
    answers:
      en: "If you are coming from abroad for treatment, our driver will meet you at Skopje airport and take you back, free of charge. Just send us your flight number three days ahead."
      he: "אם אתם מגיעים לטיפול מחו״ל, הנהג שלנו יאסוף אתכם משדה התעופה בסקופיה ויחזיר אתכם, ללא תשלום. רק שלחו לנו את מספר הטיסה שלושה ימים מראש."
      mk: "Ако доаѓате на третман од странство, нашиот возач бесплатно ќе ве пречека на скопскиот аеродром и ќе ве врати назад. Само пратете ни го бројот на летот три дена однапред."
      sq: "Nëse vini për trajtim nga jashtë vendit, shoferi ynë ju pret në aeroportin e Shkupit dhe ju kthen përsëri, falas. Mjafton të na dërgoni numrin e fluturimit tri ditë përpara."
      sr: "Ako na lečenje dolazite iz inostranstva, naš vozač će vas besplatno sačekati na skopskom aerodromu i vratiti nazad. Samo nam pošaljite broj leta tri dana unapred."
  - topic: smile_club
    questions: ["What is the Smile Club?"]
    answers:
      en: "The Smile Club is our yearly membership. For 3,200 denars a person you get two check-ups, two cleanings and 10% off fillings, and you can join at the front desk."
      he: "מועדון החיוך הוא המנוי השנתי שלנו. ב-3,200 דינר לאדם מקבלים שתי בדיקות, שני ניקויי אבנית ו-10% הנחה על סתימות. ההצטרפות בקבלה."
      mk: "Клубот „Насмевка“ е нашето годишно членство. За 3.200 денари по лице добивате два прегледа, две чистења и 10% попуст на пломби, а се зачленувате на рецепција."
      sq: "Klubi i Buzëqeshjes është anëtarësimi ynë vjetor. Për 3.200 denarë për person përfitoni dy kontrolle, dy pastrime dhe 10% zbritje për mbushjet. Anëtarësoheni në recepsion."
      sr: "Klub „Osmeh“ je naše godišnje članstvo. Za 3.200 denara po osobi dobijate dva pregleda, dva čišćenja i 10% popusta na plombe, a učlanjujete se na recepciji."
  - topic: toothbrush_recycling
    questions: []
    answers:
      en: "Drop your old toothbrushes, electric brush heads and empty toothpaste tubes in the green box at reception, and we will recycle them. For every five you bring, we give you a bamboo toothbrush."
      he: "מברשות שיניים ישנות, ראשים של מברשות חשמליות ושפופרות ריקות אפשר להשאיר למיחזור בקופסה הירוקה שבקבלה. על כל חמישה פריטים תקבלו מברשת במבוק במתנה."
      mk: "Старите четки за заби, главите од електрични четки и празните туби од паста оставете ги за рециклирање во зелената кутија на рецепција. За секои пет ви подаруваме четка од бамбус."
      sq: "Furçat e vjetra të dhëmbëve, kokat e furçave elektrike dhe tubat e zbrazët të pastës lërini për riciklim në kutinë e gjelbër te recepsioni. Për çdo pesë copë ju dhurojmë një furçë bambuje."
      sr: "Stare četkice za zube, nastavke električnih četkica i prazne tube od paste ostavite za reciklažu u zelenoj kutiji na recepciji. Za svakih pet poklanjamo vam četkicu od bambusa."

operators:
  - {name: Mila Example, email: mila@example.com, team: Front desk}
  - {name: Blerim Example, email: blerim@example.com, team: Front desk}
  - {name: Nada Example, email: nada@example.com, team: Billing}
  - {name: Vlado Example, email: vlado@example.com, team: Orthodontics}

templates:
  - {name: welcome, language: en, body: "Hello {{first_name}}, welcome to Vardar Smile Dental."}
  - {name: welcome, language: mk, body: "Здраво {{first_name}}, добредојдовте во Vardar Smile Dental."}
  - {name: welcome, language: sq, body: "Përshëndetje {{first_name}}, mirë se vini në Vardar Smile Dental."}
  - {name: recall, language: en, body: "Hello {{first_name}}, your check-up is due. Answer here to book it."}
  - {name: recall, language: mk, body: "Здраво {{first_name}}, време е за преглед. Одговорете тука за да закажете."}
  - {name: plan_renewal, language: en, body: "Hello {{name}}, your {{plan}} plan renews next month."}
  - {name: feedback, language: en, body: "Hello {{first_name}}, how was your visit? We read every answer."}
  - {name: holiday_hours, language: en, body: "Hello {{first_name}}, we are closed on {{days}}."}
  - {name: whitening_offer, language: en, status: pending, body: "Hello {{first_name}}, whitening is on offer."}
