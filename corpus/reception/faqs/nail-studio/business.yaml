# Everything here is invented.
name: Bulka Nail Studio
timezone: Europe/Skopje
faq:
  - topic: prices
    questions: ["How much is a manicure?", "What are your prices?"]
    answers:
      en: "Classic manicure is 600 denars, gel polish 900 and pedicure 1,200. A new set of extensions is 1,800 and a refill 1,300."
      he: "מניקור קלאסי 600 דינר, לק ג'ל 900 ופדיקור 1,200. בנייה חדשה עולה 1,800 ומילוי 1,300."
      mk: "Класичен маникир е 600 денари, гел лак 900, а педикир 1.200. Нова надградба е 1.800, корекција 1.300."
      sq: "Manikyri klasik kushton 600 denarë, llaku xhel 900 dhe pedikyri 1.200. Zgjatja e re është 1.800, mbushja 1.300."
      sr: "Klasičan manikir je 600 denara, gel lak 900, a pedikir 1.200. Nova nadogradnja je 1.800, korekcija 1.300."
  - topic: payment
    questions: ["Can I pay by card?"]
    answers:
      en: "We take cash and Visa or Mastercard, also by phone or watch. Denars only, no euros. Tips are cash only."
      he: "אפשר לשלם במזומן, בוויזה או במאסטרקארד, גם מהטלפון או מהשעון. רק דינרים, לא יורו. טיפים במזומן בלבד."
      mk: "Примаме готовина и Visa или Mastercard, и со телефон или часовник. Само денари, без евра. Бакшиш само во готово."
      sq: "Pranojmë para në dorë dhe Visa ose Mastercard, edhe me telefon a orë. Vetëm denarë, jo euro. Bakshishi vetëm kesh."
      sr: "Primamo gotovinu i Visa ili Mastercard kartice, može i telefonom ili satom. Samo denari, bez evra. Bakšiš samo u kešu."
  - topic: location
    questions: ["Where are you?"]
    answers:
      en: "We are at Bulkina 14 in Karposh 3, second floor above the pharmacy; ring bell 6. There is no lift. Buses 2 and 22 stop at the corner."
      he: "אנחנו ברחוב בולקינה 14 בקרפוש 3, קומה שנייה מעל בית המרקחת, פעמון 6. אין מעלית. קווים 2 ו-22 עוצרים בפינה."
      mk: "Се наоѓаме на Булкина 14 во Карпош 3, втор кат над аптеката, ѕвонче 6. Нема лифт. Автобусите 2 и 22 застануваат на аголот."
      sq: "Jemi në rrugën Bulkina 14 në Karposh 3, kati i dytë mbi barnatore, zilja 6. Nuk ka ashensor. Autobusët 2 dhe 22 ndalen te qoshja."
      sr: "Nalazimo se u Bulkinoj 14 u Karpošu 3, drugi sprat iznad apoteke, zvono 6. Nema lifta. Autobusi 2 i 22 staju na uglu."
  - topic: parking
    answers:
      en: "We have two free spaces behind the building, marked with a red poppy. On the street it is 30 denars an hour, paid by SMS."
      he: "יש לנו שתי חניות חינם מאחורי הבניין, מסומנות בפרג אדום. ברחוב זה 30 דינר לשעה, בתשלום ב-SMS."
      mk: "Имаме две бесплатни места зад зградата, означени со црвена булка. На улица е 30 денари од час, се плаќа со СМС."
      sq: "Kemi dy vende falas pas ndërtesës, të shënuara me lulëkuqe. Në rrugë është 30 denarë ora, paguhet me SMS."
      sr: "Imamo dva besplatna mesta iza zgrade, označena crvenom bulkom. Na ulici je 30 denara po satu, plaća se SMS-om."
  - topic: cancellation_and_lateness
    questions: ["What is your cancellation policy?", "What if I am late?"]
    answers:
      en: "Cancelling or moving is free up to 12 hours before; later, or if you don't come, we charge 400 denars. We wait 15 minutes, then the slot is lost."
      he: "ביטול או הזזה בחינם עד 12 שעות לפני; מאוחר יותר או באי-הגעה החיוב הוא 400 דינר. מחכות 15 דקות, ואחר כך התור מתבטל."
      mk: "Откажување или поместување е бесплатно до 12 часа претходно; подоцна или ако не дојдете наплаќаме 400 денари. Чекаме 15 минути, потоа терминот пропаѓа."
      sq: "Anulimi ose shtyrja është falas deri 12 orë përpara; më vonë ose nëse nuk vini paguani 400 denarë. Presim 15 minuta, pastaj termini humbet."
      sr: "Otkazivanje ili pomeranje je besplatno do 12 sati ranije; kasnije ili ako ne dođete naplaćujemo 400 denara. Čekamo 15 minuta, posle toga termin propada."
  - topic: duration
    questions: ["How long does an appointment take?"]
    answers:
      en: "Allow an hour for gel polish, 50 minutes for a pedicure and two hours for extensions. Hands and feet done at the same time take 75 minutes."
      he: "לק ג'ל לוקח שעה, פדיקור 50 דקות ובנייה שעתיים. ידיים ורגליים במקביל לוקחות 75 דקות."
      mk: "За гел лак одвојте еден час, за педикир 50 минути, за надградба два часа. Раце и нозе истовремено траат 75 минути."
      sq: "Llogaritni një orë për llak xhel, 50 minuta për pedikyr dhe dy orë për zgjatje. Duart dhe këmbët njëkohësisht zgjasin 75 minuta."
      sr: "Za gel lak odvojte sat vremena, za pedikir 50 minuta, za nadogradnju dva sata. Ruke i noge istovremeno traju 75 minuta."
  - topic: gift_cards
    answers:
      en: "Gift cards start at 1,000 denars and are valid for six months. Collect one in an envelope or get it as a PDF."
      he: "שוברי מתנה החל מ-1,000 דינר, בתוקף לחצי שנה. אפשר לאסוף במעטפה או לקבל כ-PDF."
      mk: "Подарок ваучерите се од 1.000 денари нагоре и важат шест месеци. Подигнете го во плик или добијте го како PDF."
      sq: "Kuponët dhuratë nisin nga 1.000 denarë dhe vlejnë gjashtë muaj. I merrni në zarf ose si PDF."
      sr: "Poklon vaučeri su od 1.000 denara naviše i važe šest meseci. Preuzmite ga u koverti ili kao PDF."
  - topic: discounts
    questions: ["Имате ли попусти?"]
    answers:
      en: "Every eighth visit is half price with our stamp card. Students get 15% off, and bringing a new client earns you 200 denars off."
      he: "כל ביקור שמיני בחצי מחיר עם כרטיסיית החותמות. לסטודנטיות 15% הנחה, ומי שמביאה לקוחה חדשה מקבלת 200 דינר הנחה."
      mk: "Секоја осма посета е на пола цена со картичката за печати. Студентите имаат 15% попуст, а за донесена нова клиентка добивате 200 денари попуст."
      sq: "Çdo vizitë e tetë është me gjysmë çmimi me kartën e vulave. Studentët kanë 15% zbritje, dhe për një kliente të re që sillni fitoni 200 denarë zbritje."
      sr: "Svaki osmi dolazak je upola cene uz karticu sa pečatima. Studenti imaju 15% popusta, a za dovedenu novu klijentkinju dobijate 200 denara popusta."
  - topic: repair_guarantee
    questions: ["My nail broke, will you fix it?"]
    answers:
      en: "If our work chips, lifts or breaks within seven days we fix it free; just send a photo. After that a repair is 150 denars a nail."
      he: "אם העבודה שלנו מתקלפת, מתרוממת או נשברת תוך שבעה ימים, נתקן בחינם; רק שלחו תמונה. אחר כך תיקון עולה 150 דינר לציפורן."
      mk: "Ако нашата работа се излупи, подигне или скрши во првите седум дена, поправаме бесплатно; само пратете слика. Потоа поправката е 150 денари по нокт."
      sq: "Nëse puna jonë ciflohet, ngrihet ose thyhet brenda shtatë ditësh, e rregullojmë falas; vetëm dërgoni foto. Më pas riparimi është 150 denarë për thua."
      sr: "Ako se naš rad okrnji, odigne ili pukne u prvih sedam dana, popravljamo besplatno; samo pošaljite sliku. Posle toga je popravka 150 denara po noktu."
  - topic: removal
    questions: ["Do you remove old gel?"]
    answers:
      en: "Taking off our own gel is free with a new set. Another salon's gel or acrylic, or removal on its own, is 300 denars. Please don't peel it off at home, it damages the nail."
      he: "הסרת ג'ל שלנו היא בחינם עם סט חדש. ג'ל או אקריל ממקום אחר, או הסרה בלבד, 300 דינר. בבקשה לא לקלף בבית, זה פוגע בציפורן."
      mk: "Вадењето на наш гел е бесплатно со нов сет. Гел или акрил од друг салон, или само вадење, е 300 денари. Не го лупете дома, го оштетува ноктот."
      sq: "Heqja e xhelit tonë është falas me set të ri. Xheli a akriliku i një salloni tjetër, ose vetëm heqja, kushton 300 denarë. Mos e shkulni në shtëpi, e dëmton thoin."
      sr: "Skidanje našeg gela je besplatno uz novi set. Gel ili akril iz drugog salona, ili samo skidanje, košta 300 denara. Ne gulite ga kod kuće, oštećuje nokat."
  - topic: nail_art
    answers:
      en: "Send a picture of the design a day ahead and we will copy it. French or chrome adds 200 denars, hand painting is 80 a nail and stones are 20 each."
      he: "שלחו תמונה של העיצוב יום מראש ונעתיק אותו. פרנץ' או כרום בתוספת 200 דינר, ציור ביד 80 לציפורן ואבנים 20 ליחידה."
      mk: "Пратете слика од дизајнот ден порано и ќе го пресликаме. Френч или хром е плус 200 денари, рачно цртање 80 по нокт, циркони по 20."
      sq: "Dërgoni foton e dizajnit një ditë përpara dhe e kopjojmë. French ose krom shton 200 denarë, vizatimi me dorë 80 për thua, gurët nga 20."
      sr: "Pošaljite sliku dizajna dan ranije i preslikaćemo ga. Frenč ili hrom je plus 200 denara, ručno crtanje 80 po noktu, cirkoni po 20."
  - topic: sterilisation
    questions: ["How do you clean your tools?"]
    answers:
      en: "Metal tools go through an autoclave and the pouch is opened in front of you. Files and foot-bath liners are single use. You may bring your own kit."
      he: "כלי המתכת עוברים אוטוקלב והשקית נפתחת מולך. הפצירות והכיסויים לאמבט הרגליים חד-פעמיים. אפשר להביא ערכה אישית."
      mk: "Металниот прибор оди во автоклав и кесичката се отвора пред вас. Турпиите и навлаките за кадичката се за една употреба. Може да донесете свој прибор."
      sq: "Veglat metalike kalojnë në autoklavë dhe qesja hapet para jush. Limat dhe mbulesat e legenit të këmbëve janë njëpërdorimshe. Mund të sillni veglat tuaja."
      sr: "Metalni pribor ide u autoklav i kesica se otvara pred vama. Turpije i navlake za kadicu su jednokratne. Možete doneti svoj pribor."
  - topic: gel_allergy
    questions: ["Do you have HEMA-free gel?"]
    answers:
      en: "We keep a HEMA-free range at no extra charge. If gel has ever made your fingers itch or swell, ask your doctor first; we can then do a free trial on one nail. Our gloves are latex-free."
      he: "יש לנו סדרה ללא HEMA בלי תוספת תשלום. אם ג'ל גרם לך פעם לגרד או לנפיחות, כדאי לשאול רופא קודם; אחר כך נעשה ניסיון חינם על ציפורן אחת. הכפפות שלנו ללא לטקס."
      mk: "Имаме линија без HEMA, без доплата. Ако некогаш ве чешале или ви отекле прстите од гел, прво прашајте лекар; потоа правиме бесплатна проба на еден нокт. Ракавиците ни се без латекс."
      sq: "Kemi linjë pa HEMA, pa pagesë shtesë. Nëse xheli ju ka shkaktuar kruarje a ënjtje, pyetni së pari mjekun; pastaj bëjmë provë falas në një thua. Dorezat tona janë pa lateks."
      sr: "Imamo liniju bez HEMA, bez doplate. Ako su vas od gela ikad svrbeli ili oticali prsti, prvo pitajte lekara; zatim radimo besplatnu probu na jednom noktu. Rukavice su nam bez lateksa."
  - topic: bitten_nails
    answers:
      en: "We can rebuild bitten or very short nails as long as the skin around them is not broken. We start with a short length and see you every two weeks; most people have their own nails back in three months."
      he: "אפשר לשקם ציפורניים כסוסות או קצרות מאוד כל עוד העור מסביב לא פצוע. מתחילים באורך קצר ונפגשים כל שבועיים; אצל הרוב הציפורניים הטבעיות חוזרות תוך שלושה חודשים."
      mk: "Обновуваме изгризани или многу кратки нокти ако кожата околу нив нема ранички. Почнуваме со мала должина и доаѓате на две недели; кај повеќето природните нокти израснуваат за три месеци."
      sq: "I rindërtojmë thonjtë e ngrënë ose shumë të shkurtër nëse lëkura përreth nuk ka plagë. Nisim me gjatësi të shkurtër dhe vini çdo dy javë; shumicës u rriten thonjtë e vet për tre muaj."
      sr: "Obnavljamo izgrižene ili veoma kratke nokte ako koža oko njih nema ranice. Počinjemo sa malom dužinom i dolazite na dve nedelje; većini prirodni nokti izrastu za tri meseca."
