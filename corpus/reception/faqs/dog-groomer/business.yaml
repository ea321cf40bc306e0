# Everything here is invented.
name: Shepa i Pena Dog Grooming
timezone: Europe/Skopje
faq:
  - topic: prices
    questions: ["How much is a full groom?", "What are your prices?"]
    answers:
      en: "Bath and haircut is 1,200 denars for dogs up to 10 kg, 1,800 up to 25 kg and 2,600 above that. A bath alone is half the price, nails alone are 200 and ear cleaning is 150."
      he: "רחצה ותספורת עולות 1,200 דינר לכלב עד 10 קילו, 1,800 עד 25 קילו ו-2,600 מעל זה. רחצה בלבד בחצי מחיר, ציפורניים בלבד 200 וניקוי אוזניים 150."
      mk: "Капење со шишање е 1.200 денари за кучиња до 10 кг, 1.800 до 25 кг и 2.600 за потешки. Само капење е половина цена, само нокти 200, а чистење уши 150."
      sq: "Larja me qethje kushton 1.200 denarë për qen deri në 10 kg, 1.800 deri në 25 kg dhe 2.600 për më të rëndët. Vetëm larja është me gjysmë çmimi, vetëm thonjtë 200 dhe pastrimi i veshëve 150."
      sr: "Kupanje sa šišanjem je 1.200 denara za pse do 10 kg, 1.800 do 25 kg i 2.600 za teže. Samo kupanje je upola cene, samo nokti 200, a čišćenje ušiju 150."
  - topic: payment
    questions: ["Can I pay by card?"]
    answers:
      en: "You pay when you collect the dog, in cash or by Visa or Mastercard, Apple Pay included. We take denars only, no euros."
      he: "משלמים כשאוספים את הכלב, במזומן, בויזה או במאסטרקארד, כולל אפל פיי. מקבלים רק דינרים, לא יורו."
      mk: "Плаќате кога ќе го земете кучето, во готово или со Visa и Mastercard, може и со Apple Pay. Примаме само денари, не евра."
      sq: "Paguani kur ta merrni qenin, me para në dorë ose me Visa e Mastercard, edhe me Apple Pay. Pranojmë vetëm denarë, jo euro."
      sr: "Plaćate kad preuzmete psa, gotovinom ili Visa i Mastercard karticom, može i Apple Pay. Primamo samo denare, ne evre."
  - topic: location
    questions: ["Where are you?"]
    answers:
      en: "We are at Lipova 18 in Karposh, on the ground floor behind the green market; look for the yellow door. Buses 2 and 22 stop three minutes away."
      he: "אנחנו ברחוב ליפובה 18 בקרפוש, בקומת הקרקע מאחורי שוק הירקות, חפשו דלת צהובה. קווים 2 ו-22 עוצרים שלוש דקות מאיתנו."
      mk: "На Липова 18 сме, во Карпош, приземје зад зеленото пазарче; барајте жолта врата. Автобусите 2 и 22 застануваат на три минути од нас."
      sq: "Jemi në rrugën Lipova 18 në Karposh, në katin përdhes pas tregut të gjelbër; kërkoni derën e verdhë. Autobusët 2 dhe 22 ndalen tri minuta larg."
      sr: "Nalazimo se u Lipovoj 18 u Karpošu, u prizemlju iza zelene pijace; tražite žuta vrata. Autobusi 2 i 22 staju na tri minuta od nas."
  - topic: parking
    answers:
      en: "There are two free spaces in our yard for drop-off and collection, 15 minutes at most. For longer, the market car park is 30 denars an hour."
      he: "בחצר שלנו יש שתי חניות חינם להורדה ולאיסוף, עד 15 דקות. ליותר זמן, חניון השוק עולה 30 דינר לשעה."
      mk: "Во дворот имаме две бесплатни места за оставање и земање, најмногу 15 минути. За подолго, паркингот на пазарчето е 30 денари од час."
      sq: "Në oborr kemi dy vende falas për ta lënë e marrë qenin, më së shumti 15 minuta. Për më gjatë, parkingu i tregut kushton 30 denarë ora."
      sr: "U dvorištu imamo dva besplatna mesta za ostavljanje i preuzimanje, najviše 15 minuta. Za duže, parking kod pijace je 30 denara na sat."
  - topic: cancellation
    questions: ["What is your cancellation policy?"]
    answers:
      en: "Cancelling or moving is free up to 24 hours before. After that, or if you don't show up, we add 500 denars to your next visit."
      he: "ביטול או הזזה בחינם עד 24 שעות לפני התור. אחרי זה, או אם לא הגעתם, נוסיף 500 דינר לביקור הבא."
      mk: "Откажување или поместување е бесплатно до 24 часа пред терминот. Потоа, или ако не дојдете, додаваме 500 денари на следната посета."
      sq: "Anulimi ose shtyrja është falas deri 24 orë përpara. Pas kësaj, ose nëse nuk vini, i shtojmë 500 denarë vizitës së ardhshme."
      sr: "Otkazivanje ili pomeranje je besplatno do 24 sata pre termina. Posle toga, ili ako ne dođete, dodajemo 500 denara na sledeću posetu."
  - topic: duration
    questions: ["How long does grooming take?"]
    answers:
      en: "Allow an hour and a half for a small dog and up to three hours for a large one. We message you 20 minutes before we finish."
      he: "כלב קטן לוקח שעה וחצי, וכלב גדול עד שלוש שעות. אנחנו שולחים הודעה 20 דקות לפני הסיום."
      mk: "За мало куче сметајте час и пол, а за големо до три часа. Ви праќаме порака 20 минути пред да завршиме."
      sq: "Llogaritni një orë e gjysmë për qen të vogël dhe deri në tri orë për të madh. Ju shkruajmë 20 minuta para se të mbarojmë."
      sr: "Za malog psa računajte sat i po, a za velikog do tri sata. Šaljemo poruku 20 minuta pre nego što završimo."
  - topic: discounts
    questions: ["Do you have any discounts?", "Има ли некој попуст?"]
    answers:
      en: "Every sixth groom is free with our stamp card. A second dog from the same home gets 15% off, and dogs adopted from a shelter get their first visit at half price."
      he: "עם כרטיסיית החותמות כל טיפול שישי בחינם. כלב שני מאותו בית מקבל 15% הנחה, וכלב שאומץ מכלבייה מקבל ביקור ראשון בחצי מחיר."
      mk: "Со картичката со печати секој шести третман е бесплатен. Второ куче од ист дом има 15% попуст, а за вдомените од прифатилиште првата посета е половина цена."
      sq: "Me kartelën me vula çdo trajtim i gjashtë është falas. Qeni i dytë nga e njëjta shtëpi ka 15% zbritje, kurse qentë e adoptuar nga strehimorja e kanë vizitën e parë me gjysmë çmimi."
      sr: "Uz karticu sa pečatima svaki šesti tretman je besplatan. Drugi pas iz iste kuće ima 15% popusta, a psi udomljeni iz azila prvu posetu plaćaju upola."
  - topic: gift_vouchers
    answers:
      en: "We sell vouchers for any amount from 1,000 denars, printed or as a PDF by email. They are valid for six months and carry no name, so anyone can use them."
      he: "יש שוברי מתנה בכל סכום החל מ-1,000 דינר, מודפסים או כ-PDF במייל. הם תקפים לחצי שנה ואינם על שם, כך שכל אחד יכול לממש."
      mk: "Продаваме ваучери на кој било износ од 1.000 денари нагоре, печатени или како PDF на мејл. Важат шест месеци и не се на име, па може секој да ги искористи."
      sq: "Shesim kuponë dhuratë me çfarëdo shume nga 1.000 denarë, të shtypur ose si PDF me email. Vlejnë gjashtë muaj dhe janë pa emër, prandaj mund t'i përdorë kushdo."
      sr: "Prodajemo vaučere na bilo koji iznos od 1.000 denara naviše, štampane ili kao PDF mejlom. Važe šest meseci i ne glase na ime, pa svako može da ih iskoristi."
  - topic: vaccinations
    questions: ["Does my dog need to be vaccinated?"]
    answers:
      en: "Adult dogs need a rabies shot from the last 12 months; bring the vet booklet to the first visit or send a photo of it. After any vaccine, wait seven days before a bath."
      he: "כלב בוגר צריך חיסון כלבת מ-12 החודשים האחרונים; הביאו את פנקס החיסונים לביקור הראשון או שלחו צילום שלו. אחרי כל חיסון מחכים שבעה ימים לפני רחצה."
      mk: "Возрасните кучиња мора да имаат вакцина против беснило од последните 12 месеци; донесете ја книшката првиот пат или пратете слика. По секоја вакцина почекајте седум дена пред капење."
      sq: "Qentë e rritur duhet ta kenë vaksinën kundër tërbimit nga 12 muajt e fundit; silleni librezën herën e parë ose dërgoni foto. Pas çdo vaksine pritni shtatë ditë para larjes."
      sr: "Odrasli psi moraju imati vakcinu protiv besnila iz poslednjih 12 meseci; ponesite knjižicu prvi put ili pošaljite sliku. Posle svake vakcine sačekajte sedam dana pre kupanja."
  - topic: matted_coat
    questions: ["What if the coat is matted?"]
    answers:
      en: "We comb out knots for 300 denars per quarter hour, for half an hour at most. If the coat is felted to the skin we have to shave it, and we always call you first."
      he: "פתיחת קשרים עולה 300 דינר לרבע שעה, ולכל היותר חצי שעה. אם הפרווה דבוקה עד העור חייבים לגלח, ותמיד נתקשר אליכם קודם."
      mk: "Јазлите ги расчешлуваме за 300 денари на 15 минути, најмногу половина час. Ако влакното е сплеткано до кожа мора да го избричиме, но секогаш прво ви се јавуваме."
      sq: "Nyjat i krehim për 300 denarë çdo 15 minuta, më së shumti gjysmë ore. Nëse qimja është ngatërruar deri në lëkurë duhet ta rruajmë, por gjithmonë ju telefonojmë më parë."
      sr: "Čvorove raščešljavamo za 300 denara na 15 minuta, najviše pola sata. Ako je dlaka ućebana do kože moramo da je obrijemo, ali vas uvek prvo pozovemo."
  - topic: nervous_dogs
    questions: ["My dog is anxious, can you handle him?", "Do you sedate dogs?"]
    answers:
      en: "Frightened dogs get a slot with no other dogs around, breaks and a quiet dryer. We never give sedatives; if a dog bites we use a soft muzzle, and we stop if he panics."
      he: "כלבים חרדתיים מקבלים תור בלי כלבים אחרים, הפסקות ומייבש שקט. אנחנו אף פעם לא מטשטשים; אם כלב נושך שמים מחסום רך, ואם הוא נכנס לפאניקה עוצרים."
      mk: "Плашливите кучиња добиваат термин без други кучиња, паузи и тивок фен. Никогаш не даваме седативи; ако каса ставаме мека корпа, а ако фати паника прекинуваме."
      sq: "Qentë e frikësuar marrin termin pa qen të tjerë, me pushime dhe tharëse të qetë. Nuk japim kurrë qetësues; nëse kafshon i vëmë maskë të butë, e nëse e kap paniku ndalemi."
      sr: "Plašljivi psi dobijaju termin bez drugih pasa, pauze i tihi fen. Nikad ne dajemo sedative; ako pas ujeda stavljamo meku korpu, a ako se uspaniči prekidamo."
  - topic: fleas_and_ticks
    questions: ["What if my dog has fleas?"]
    answers:
      en: "A dog with fleas can come, but tell us so we can give you the last slot of the day; a flea bath is then compulsory and adds 400 denars. Any ticks we find are removed free."
      he: "אפשר להגיע עם פרעושים, אבל עדכנו אותנו כדי שניתן את התור האחרון ביום; רחצה נגד פרעושים היא אז חובה, בתוספת 400 דינר. קרציות שנמצא נוציא בחינם."
      mk: "Куче со болви може да дојде, но кажете ни за да ви го дадеме последниот термин; тогаш капењето против болви е задолжително и се доплаќа 400 денари. Крлежите ги вадиме бесплатно."
      sq: "Qeni me pleshta mund të vijë, por na tregoni që t'ju japim terminin e fundit të ditës; larja kundër pleshtave atëherë është e detyrueshme dhe kushton 400 denarë shtesë. Rriqrat i heqim falas."
      sr: "Pas sa buvama može da dođe, ali nam recite da vam damo poslednji termin u danu; kupanje protiv buva je tada obavezno i doplaćuje se 400 denara. Krpelje vadimo besplatno."
  - topic: puppies
    questions: ["From what age do you take puppies?"]
    answers:
      en: "Puppies can come from 14 weeks. Up to six months we do a gentle half-hour introduction with a bath and a trim of the face and paws, but no full haircut."
      he: "גורים יכולים להגיע מגיל 14 שבועות. עד גיל חצי שנה עושים מפגש היכרות עדין של חצי שעה עם רחצה וסידור הפנים והכפות, בלי תספורת מלאה."
      mk: "Кутриња примаме од 14 недели. До шест месеци правиме нежно запознавање од половина час со капење и потшишување на лицето и шепите, без целосно шишање."
      sq: "Këlyshët i pranojmë nga java e 14-të. Deri në gjashtë muaj bëjmë një njohje të butë gjysmëorëshe me larje dhe rregullim të fytyrës e putrave, pa qethje të plotë."
      sr: "Štence primamo od 14 nedelja. Do šest meseci radimo blago privikavanje od pola sata sa kupanjem i skraćivanjem dlake na licu i šapama, bez celog šišanja."
  - topic: owner_staying
    questions: ["Can I stay with my dog?"]
    answers:
      en: "Owners don't come into the grooming room, because dogs stand calmer without them. You can watch through the glass from our waiting corner, or leave and come back."
      he: "הבעלים לא נכנסים לחדר הטיפולים, כי הכלבים רגועים יותר בלעדיהם. אפשר לצפות דרך הזכוכית מפינת ההמתנה, או ללכת ולחזור."
      mk: "Сопствениците не влегуваат во собата за шишање, зашто кучињата се помирни без нив. Може да гледате низ стакло од чекалната или да си отидете и да се вратите."
      sq: "Pronarët nuk hyjnë në dhomën e qethjes, sepse qentë rrinë më të qetë pa ta. Mund të shikoni përmes xhamit nga këndi i pritjes, ose të shkoni e të ktheheni."
      sr: "Vlasnici ne ulaze u sobu za šišanje, jer su psi mirniji bez njih. Možete gledati kroz staklo iz čekaonice ili otići pa se vratiti."
