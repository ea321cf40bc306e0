# Everything here is invented.
name: Tivka Soba Psychotherapy
timezone: Europe/Skopje
faq:
  - topic: fees
    questions: ["How much does therapy cost?"]
    answers:
      en: "An individual session is 2,000 denars and a couples session 3,000. I keep a few places at 1,200 for students and people out of work."
      he: "פגישה אישית עולה 2,000 דינר ופגישה זוגית 3,000. אני שומרת כמה מקומות ב-1,200 לסטודנטים ולמי שלא עובד."
      mk: "Индивидуална сеанса е 2.000 денари, а за парови 3.000. Чувам неколку места по 1.200 за студенти и невработени."
      sq: "Seanca individuale kushton 2.000 denarë, ajo për çifte 3.000. Mbaj disa vende me 1.200 për studentë dhe të papunë."
      sr: "Individualna seansa je 2.000 denara, a za parove 3.000. Čuvam nekoliko mesta po 1.200 za studente i nezaposlene."
  - topic: payment
    answers:
      en: "Pay in cash after each session or by bank transfer once at the end of the month. I have no card terminal. Clients abroad can pay in euros through PayPal."
      he: "משלמים במזומן אחרי כל פגישה או בהעברה בנקאית אחת בסוף החודש. אין לי מסוף אשראי. מחו״ל אפשר לשלם ביורו בפייפאל."
      mk: "Се плаќа во готово по секоја сеанса или на сметка еднаш на крајот од месецот. Немам терминал за картички. Од странство може во евра преку PayPal."
      sq: "Paguani me para në dorë pas çdo seance ose me transfer bankar një herë në fund të muajit. Nuk kam aparat për kartela. Nga jashtë mund të paguani në euro me PayPal."
      sr: "Plaća se gotovinom posle svake seanse ili na račun jednom na kraju meseca. Nemam terminal za kartice. Iz inostranstva može u evrima preko PayPala."
  - topic: finding_the_office
    questions: ["What is the address?", "Каде се наоѓате?"]
    answers:
      en: "The office is at Jorgovanova 7, flat 4, on the first floor, in Debar Maalo. There is no sign on the door, so ring the bell marked TS. There is no waiting room, so please do not ring before your time."
      he: "הקליניקה ברחוב יורגובנובה 7, דירה 4, קומה ראשונה, בדבאר מאלו. אין שלט על הדלת, צלצלו בפעמון שכתוב עליו TS. אין חדר המתנה, אז נא לא לצלצל לפני השעה."
      mk: "Кабинетот е на Јоргованова 7, стан 4, прв кат, во Дебар Маало. Нема табла, ѕвонете на ѕвончето со ознака TS. Нема чекална, па ве молам не ѕвонете пред терминот."
      sq: "Zyra është në Jorgovanova 7, banesa 4, kati i parë, në Debar Maallo. Nuk ka tabelë, bjerini ziles me shenjën TS. Nuk ka dhomë pritjeje, prandaj mos i bini para orarit tuaj."
      sr: "Kabinet je u Jorgovanovoj 7, stan 4, prvi sprat, u Debar Maalu. Nema table, pozvonite na zvono sa oznakom TS. Nema čekaonice, pa vas molim da ne zvonite pre termina."
  - topic: missed_sessions
    questions: ["What if I need to cancel?"]
    answers:
      en: "Please give 24 hours' notice, otherwise the session is charged in full. Sudden illness is the exception. If you are late, we still finish at the usual time."
      he: "נא להודיע על ביטול 24 שעות מראש, אחרת הפגישה בתשלום מלא. מחלה פתאומית היא חריג. אם מאחרים, עדיין מסיימים בשעה הרגילה."
      mk: "Откажете 24 часа однапред, инаку сеансата се плаќа целосно. Исклучок е ненадејна болест. Ако доцните, сепак завршуваме во вообичаеното време."
      sq: "Njoftoni 24 orë përpara, përndryshe seanca paguhet e plotë. Përjashtim është sëmundja e papritur. Nëse vonoheni, përsëri mbarojmë në orën e zakonshme."
      sr: "Otkažite 24 sata unapred, inače se seansa plaća u celosti. Izuzetak je iznenadna bolest. Ako kasnite, ipak završavamo u uobičajeno vreme."
  - topic: online_sessions
    questions: ["Do you work online?"]
    answers:
      en: "Yes, on Zoom, and I send the link ten minutes before. You need a private room and the camera on. You can alternate between online and in person."
      he: "כן, בזום, ואני שולחת קישור עשר דקות לפני. צריך חדר פרטי ומצלמה פתוחה. אפשר לשלב בין אונליין לפגישות בקליניקה."
      mk: "Да, преку Zoom, а линкот го праќам десет минути порано. Ви треба соба каде што сте сами и вклучена камера. Може да комбинирате онлајн и во живо."
      sq: "Po, në Zoom, dhe linkun e dërgoj dhjetë minuta përpara. Ju duhet një dhomë private dhe kamera e ndezur. Mund t'i ndërroni takimet online me ato në zyrë."
      sr: "Da, preko Zooma, a link šaljem deset minuta ranije. Treba vam soba u kojoj ste sami i uključena kamera. Možete kombinovati onlajn i uživo."
  - topic: length_and_frequency
    answers:
      en: "A session lasts 50 minutes, or 80 for couples. We meet weekly at first and later can move to every other week. Work on one problem usually takes 12 to 20 sessions."
      he: "פגישה נמשכת 50 דקות, ולזוגות 80. בהתחלה נפגשים כל שבוע ובהמשך אפשר פעם בשבועיים. עבודה על נושא אחד לוקחת לרוב 12 עד 20 פגישות."
      mk: "Сеансата трае 50 минути, за парови 80. Отпрвин се гледаме секоја недела, подоцна може на две недели. За еден проблем обично требаат 12 до 20 сеанси."
      sq: "Seanca zgjat 50 minuta, për çifte 80. Në fillim takohemi çdo javë, më vonë mund edhe çdo dy javë. Puna për një problem zakonisht merr 12 deri 20 seanca."
      sr: "Seansa traje 50 minuta, za parove 80. U početku se viđamo svake nedelje, kasnije može na dve. Za jedan problem obično treba 12 do 20 seansi."
  - topic: first_session
    questions: ["What is the first session like?"]
    answers:
      en: "At the first meeting we talk about what brings you and what you hope will change. You need not prepare anything or tell more than you want. A free 15-minute phone call beforehand is possible."
      he: "בפגישה הראשונה נדבר על מה שמביא אתכם ומה תרצו שישתנה. לא צריך להכין כלום או לספר יותר ממה שנוח. אפשר לקיים לפני כן שיחת טלפון של רבע שעה בחינם."
      mk: "На првата средба зборуваме што ве носи и што би сакале да се смени. Не треба ништо да подготвувате ниту да кажете повеќе отколку што сакате. Претходно може бесплатен телефонски разговор од 15 минути."
      sq: "Në takimin e parë flasim për atë që ju sjell dhe çfarë doni të ndryshojë. Nuk duhet të përgatitni asgjë e as të tregoni më shumë se ç'doni. Më parë mund të bëjmë një telefonatë falas prej 15 minutash."
      sr: "Na prvom susretu razgovaramo o tome šta vas dovodi i šta biste želeli da se promeni. Ne treba ništa da spremate niti da kažete više nego što želite. Pre toga je moguć besplatan telefonski razgovor od 15 minuta."
  - topic: insurance
    questions: ["Is it covered by insurance?"]
    answers:
      en: "The practice is private, with no contract with the health fund, and no referral is needed. I issue a monthly receipt that you can submit to a private insurer or your employer."
      he: "הקליניקה פרטית, בלי הסדר עם קופת החולים, ולא צריך הפניה. אני מוציאה קבלה חודשית שאפשר להגיש לביטוח פרטי או למעסיק."
      mk: "Праксата е приватна, без договор со Фондот, и не треба упат. Издавам месечна сметка што може да ја поднесете до приватно осигурување или до работодавачот."
      sq: "Praktika është private, pa kontratë me Fondin, dhe nuk duhet udhëzim. Lëshoj faturë mujore që mund ta dorëzoni te sigurimi privat ose te punëdhënësi."
      sr: "Praksa je privatna, bez ugovora sa fondom, i uput nije potreban. Izdajem mesečni račun koji možete predati privatnom osiguranju ili poslodavcu."
  - topic: confidentiality
    questions: ["Is everything confidential?"]
    answers:
      en: "What you say stays between us unless someone's life is in danger or a court orders disclosure. I do not record sessions, my notes are locked away, and nothing goes into your state health record."
      he: "מה שנאמר נשאר בינינו, אלא אם יש סכנת חיים או צו בית משפט. אני לא מקליטה, הרשימות שלי נעולות, ושום דבר לא נכנס לתיק הרפואי."
      mk: "Тоа што ќе го кажете останува меѓу нас, освен ако е загрозен нечиј живот или по судски налог. Не снимам, белешките се под клуч и ништо не влегува во здравствениот картон."
      sq: "Ajo që thoni mbetet mes nesh, përveç kur rrezikohet jeta e dikujt ose me urdhër gjykate. Nuk incizoj, shënimet i mbaj të kyçura dhe asgjë nuk hyn në kartelën shëndetësore."
      sr: "Ono što kažete ostaje među nama, osim ako je nečiji život ugrožen ili po nalogu suda. Ne snimam, beleške su pod ključem i ništa ne ulazi u zdravstveni karton."
  - topic: medication
    questions: ["Can you prescribe medication?"]
    answers:
      en: "I am not a psychiatrist and do not prescribe or change medication. You can be in therapy while taking it, and I can refer you to a psychiatrist I work with."
      he: "אני לא פסיכיאטרית ולא רושמת או משנה תרופות. אפשר להיות בטיפול במקביל לתרופות, ואוכל להפנות לפסיכיאטר שאני עובדת איתו."
      mk: "Не сум психијатар и не препишувам ниту менувам лекови. Може да одите на терапија додека ги пиете, а можам да ве упатам кај психијатар со кој соработувам."
      sq: "Nuk jam psikiatre dhe nuk përshkruaj e as ndryshoj barna. Mund të vini në terapi ndërsa i merrni, dhe mund t'ju drejtoj te një psikiatër me të cilin bashkëpunoj."
      sr: "Nisam psihijatar i ne prepisujem niti menjam lekove. Možete ići na terapiju dok ih pijete, a mogu da vas uputim psihijatru s kojim sarađujem."
  - topic: teenagers
    answers:
      en: "I see teenagers from age 14, not younger children. Under 18 I need written consent from both parents, even if they are divorced. Parents join the first meeting and then come once every two months."
      he: "אני מקבלת בני נוער מגיל 14, לא ילדים צעירים יותר. מתחת ל-18 צריך הסכמה בכתב משני ההורים, גם אם הם גרושים. ההורים מצטרפים לפגישה הראשונה ואז באים פעם בחודשיים."
      mk: "Работам со тинејџери од 14 години, не со помали деца. Под 18 треба писмена согласност од двајцата родители, дури и ако се разведени. Родителите доаѓаат на првата средба, а потоа еднаш на два месеца."
      sq: "Punoj me adoleshentë nga mosha 14 vjeç, jo me fëmijë më të vegjël. Nën 18 vjeç duhet pëlqimi me shkrim i të dy prindërve, edhe nëse janë të ndarë. Prindërit vijnë në takimin e parë e pastaj një herë në dy muaj."
      sr: "Radim sa tinejdžerima od 14 godina, ne sa mlađom decom. Ispod 18 treba pisana saglasnost oba roditelja, čak i ako su razvedeni. Roditelji dolaze na prvi susret, a zatim jednom u dva meseca."
  - topic: contact_between_sessions
    questions: ["Can I message you between sessions?"]
    answers:
      en: "Between sessions, messages are for practical matters only, and I reply within one working day. I do not do therapy by text or answer at night. In a crisis call 112 or go to the nearest emergency department."
      he: "בין הפגישות הודעות הן לעניינים טכניים בלבד, ואני עונה תוך יום עבודה. אני לא מטפלת בהתכתבות ולא עונה בלילה. במשבר התקשרו ל-112 או גשו למיון הקרוב."
      mk: "Меѓу сеансите пораките се само за практични работи и одговарам во рок од еден работен ден. Не водам терапија преку пораки и не одговарам ноќе. Во криза јавете се на 112 или одете во најблискиот ургентен центар."
      sq: "Mes seancave mesazhet janë vetëm për çështje praktike dhe përgjigjem brenda një dite pune. Nuk bëj terapi me mesazhe dhe nuk përgjigjem natën. Në krizë telefononi 112 ose shkoni në urgjencën më të afërt."
      sr: "Između seansi poruke su samo za praktične stvari i odgovaram u roku od jednog radnog dana. Ne vodim terapiju porukama i ne odgovaram noću. U krizi pozovite 112 ili idite u najbliži urgentni centar."
  - topic: letters_and_reports
    answers:
      en: "I can confirm your attendance in writing, free of charge, within three days. I do not write diagnoses, sick notes, or opinions for courts, custody cases or licences."
      he: "אני יכולה לתת אישור הגעה בכתב, בחינם, תוך שלושה ימים. אני לא כותבת אבחנות, אישורי מחלה או חוות דעת לבית משפט, למשמורת או לרישיונות."
      mk: "Можам бесплатно да издадам потврда дека доаѓате, во рок од три дена. Не пишувам дијагнози, боледувања ниту мислења за суд, старателство или дозволи."
      sq: "Mund t'ju jap falas vërtetim se vini në terapi, brenda tri ditësh. Nuk shkruaj diagnoza, pushime mjekësore apo mendime për gjykatë, kujdestari ose leje."
      sr: "Mogu besplatno da izdam potvrdu da dolazite, u roku od tri dana. Ne pišem dijagnoze, bolovanja ni mišljenja za sud, starateljstvo ili dozvole."
  - topic: pausing_or_ending
    questions: ["Can I stop whenever I want?"]
    answers:
      en: "There is no contract and you may stop at any time, though I suggest one closing session. If you take a break, I hold your regular slot for three weeks. If we are not a good fit, I will recommend a colleague."
      he: "אין חוזה ואפשר להפסיק בכל שלב, אם כי אני ממליצה על פגישת סיום. בהפסקה אני שומרת את השעה הקבועה שלושה שבועות. אם אין בינינו התאמה, אמליץ על קולגה."
      mk: "Нема договор и може да прекинете кога сакате, иако предлагам една завршна сеанса. Ако направите пауза, редовниот термин го чувам три недели. Ако не си одговараме, ќе препорачам колега."
      sq: "Nuk ka kontratë dhe mund të ndaloni kur të doni, megjithëse sugjeroj një seancë mbyllëse. Nëse bëni pauzë, terminin e rregullt jua ruaj tri javë. Nëse nuk përshtatemi, ju rekomandoj një koleg."
      sr: "Nema ugovora i možete prekinuti kad želite, mada predlažem jednu završnu seansu. Ako napravite pauzu, stalni termin čuvam tri nedelje. Ako ne odgovaramo jedno drugom, preporučiću kolegu."
