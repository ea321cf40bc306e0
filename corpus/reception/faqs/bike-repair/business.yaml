# Everything here is invented.
name: Zapchenik Bike Workshop
timezone: Europe/Skopje
faq:
  - topic: prices
    questions: ["How much is a service?"]
    answers:
      en: "A basic service is 900 denars and a full strip-down 2,400. A puncture is 200, adjusting gears or brakes 250 and truing a wheel 350. These are labour only; parts are extra."
      he: "טיפול בסיסי עולה 900 דינר וטיפול מלא עם פירוק 2,400. פנצ'ר 200, כיוון הילוכים או בלמים 250 ויישור גלגל 350. המחירים לעבודה בלבד, חלקים בנפרד."
      mk: "Основен сервис е 900 денари, а генерален 2.400. Крпење гума е 200, штелување брзини или кочници 250, центрирање тркало 350. Тоа е само за работа, деловите се плаќаат посебно."
      sq: "Servisi bazë kushton 900 denarë, ai i plotë 2.400. Arnimi i gomës 200, rregullimi i marsheve ose frenave 250 dhe drejtimi i rrotës 350. Këto janë vetëm për punën; pjesët paguhen veç."
      sr: "Osnovni servis je 900 denara, a generalni 2.400. Krpljenje gume je 200, štelovanje brzina ili kočnica 250, centriranje točka 350. To su samo ruke, delovi se plaćaju posebno."
  - topic: payment
    questions: ["How can I pay?", "Do you take cards?"]
    answers:
      en: "Cash or any card; companies can pay by bank transfer against an invoice. Bills over 6,000 denars can be split into three interest-free instalments."
      he: "מזומן או כל כרטיס; חברות יכולות לשלם בהעברה בנקאית מול חשבונית. חשבון מעל 6,000 דינר אפשר לחלק לשלושה תשלומים בלי ריבית."
      mk: "Готово или која било картичка; фирмите може да платат вирмански со фактура. Сметки над 6.000 денари делиме на три рати без камата."
      sq: "Me para në dorë ose me çdo kartelë; firmat mund të paguajnë me transfer bankar me faturë. Shumat mbi 6.000 denarë ndahen në tri këste pa kamatë."
      sr: "Gotovina ili bilo koja kartica; firme mogu da plate preko računa uz fakturu. Iznose preko 6.000 denara delimo na tri rate bez kamate."
  - topic: location
    answers:
      en: "We are at Topolska 7 in Aerodrom, in the row of garages behind the primary school. From the riverside cycle path, turn off at the blue footbridge and ride 200 metres."
      he: "אנחנו בטופולסקה 7 בשכונת אאודרום, בשורת המוסכים מאחורי בית הספר היסודי. משביל האופניים שליד הנהר פונים בגשר הכחול ורוכבים 200 מטר."
      mk: "На Тополска 7 сме, во Аеродром, во гаражите зад основното училиште. Од патеката на кејот свртете кај синото мостче и возете 200 метри."
      sq: "Jemi në Topolska 7 në Aerodrom, te garazhet pas shkollës fillore. Nga shtegu i biçikletave buzë lumit kthehuni te ura e kaltër dhe vazhdoni 200 metra."
      sr: "Mi smo u Topolskoj 7 u Aerodromu, u nizu garaža iza osnovne škole. Sa staze na keju skrenite kod plavog mostića i vozite 200 metara."
  - topic: turnaround
    questions: ["How long will the repair take?"]
    answers:
      en: "Punctures take 20 minutes while you wait, and a service two working days, or up to five in April and May. Same-day express costs 500 denars more if the bike is in by 10."
      he: "פנצ'ר מתקנים במקום תוך 20 דקות, וטיפול לוקח יומיים, או עד חמישה ימי עבודה באפריל ובמאי. אקספרס לאותו יום בתוספת 500 דינר, אם האופניים אצלנו עד 10."
      mk: "Гума крпиме за 20 минути додека чекате, а сервис трае два работни дена, во април и мај до пет. Експрес за истиот ден е 500 денари повеќе, ако го донесете до 10."
      sq: "Gomën e arnojmë për 20 minuta sa prisni, kurse servisi zgjat dy ditë pune, në prill e maj deri në pesë. Ekspresi brenda ditës kushton 500 denarë më shumë, nëse e sillni deri në orën 10."
      sr: "Gumu krpimo za 20 minuta dok čekate, a servis traje dva radna dana, u aprilu i maju do pet. Ekspres za isti dan je 500 denara više, ako bicikl donesete do 10."
  - topic: warranty
    questions: ["Is your work guaranteed?"]
    answers:
      en: "Our work is guaranteed for 90 days and parts we supply for a year; keep the receipt. New punctures and crash damage are not covered."
      he: "על העבודה יש אחריות ל-90 יום ועל חלקים שלנו לשנה; שמרו את הקבלה. פנצ'ר חדש ונזק מנפילה לא מכוסים."
      mk: "За работата даваме гаранција 90 дена, а за нашите делови една година; чувајте ја сметката. Ново дупнување и штета од пад не се покриени."
      sq: "Puna ka garanci 90 ditë, pjesët tona një vit; ruajeni kuponin fiskal. Shpimet e reja dhe dëmet nga rrëzimi nuk mbulohen."
      sr: "Na rad dajemo garanciju 90 dana, a na naše delove godinu dana; čuvajte račun. Novo bušenje gume i šteta od pada nisu pokriveni."
  - topic: estimates
    questions: ["Can I get a quote first?"]
    answers:
      en: "Looking the bike over and quoting is free, even if you decide against the repair. Send a photo or video for a rough figure. If we find something more, we call before doing it."
      he: "בדיקה והצעת מחיר בחינם, גם אם תחליטו לא לתקן. להערכה גסה אפשר לשלוח תמונה או סרטון. אם נמצא משהו נוסף, נתקשר לפני שנטפל בו."
      mk: "Прегледот и проценката се бесплатни, дури и ако се откажете од поправката. За груба цена пратете слика или видео. Ако најдеме уште нешто, прво ви се јавуваме."
      sq: "Kontrolli dhe vlerësimi janë falas, edhe nëse hiqni dorë nga riparimi. Për një çmim të përafërt dërgoni foto ose video. Nëse gjejmë diçka tjetër, ju telefonojmë para se ta bëjmë."
      sr: "Pregled i procena su besplatni, čak i ako odustanete od popravke. Za okvirnu cenu pošaljite sliku ili snimak. Ako nađemo još nešto, prvo vas zovemo."
  - topic: walk_ins
    questions: ["Do I need an appointment?"]
    answers:
      en: "For small jobs such as a flat tyre, a chain or brake pads, just turn up. A basic or full service needs a booking, because we have room for only 12 bikes."
      he: "לתיקונים קטנים כמו פנצ'ר, שרשרת או רפידות פשוט מגיעים. לטיפול בסיסי או מלא צריך תור, כי יש לנו מקום רק ל-12 זוגות."
      mk: "За ситници како гума, ланец или плочки само дојдете. За основен или генерален сервис треба термин, зашто имаме место само за 12 велосипеди."
      sq: "Për punë të vogla si goma, zinxhiri ose ferodat, thjesht ejani. Për servis bazë ose të plotë duhet termin, sepse kemi vend vetëm për 12 biçikleta."
      sr: "Za sitnice kao što su guma, lanac ili pločice samo svratite. Za osnovni ili generalni servis treba termin, jer imamo mesta za samo 12 bicikala."
  - topic: pickup_delivery
    questions: ["Can you collect my bike?", "Доаѓате ли по велосипедот?"]
    answers:
      en: "Our van collects and returns bikes anywhere in Skopje on Tuesdays and Fridays, for 300 denars each way. It is free for three bikes or more. We don't drive outside the city."
      he: "הטנדר שלנו אוסף ומחזיר אופניים בכל סקופיה בימי שלישי ושישי, ב-300 דינר לכיוון. משלושה זוגות ומעלה זה בחינם. לא יוצאים מחוץ לעיר."
      mk: "Со комбе земаме и враќаме велосипеди низ цело Скопје во вторник и петок, за 300 денари во правец. За три или повеќе е бесплатно. Надвор од градот не одиме."
      sq: "Me furgon i marrim dhe i kthejmë biçikletat në gjithë Shkupin të martave e të premteve, për 300 denarë një drejtim. Për tri e më shumë është falas. Jashtë qytetit nuk dalim."
      sr: "Kombijem preuzimamo i vraćamo bicikle po celom Skoplju utorkom i petkom, za 300 denara u jednom pravcu. Za tri i više je besplatno. Van grada ne idemo."
  - topic: electric_bikes
    questions: ["Do you work on e-bikes?"]
    answers:
      en: "We do all the mechanical work on e-bikes, plus diagnostics and software updates for Bosch and Shimano motors. We don't open batteries or remove speed limiters. Bring the battery key and charger."
      he: "באופניים חשמליים אנחנו עושים את כל העבודה המכנית, וגם אבחון ועדכוני תוכנה למנועי בוש ושימנו. לא פותחים סוללות ולא מסירים מגביל מהירות. הביאו את מפתח הסוללה והמטען."
      mk: "На електрични велосипеди работиме сè механичко, плус дијагностика и ажурирање за мотори Bosch и Shimano. Не отвораме батерии и не вадиме ограничувач на брзина. Донесете ги клучот од батеријата и полначот."
      sq: "Te biçikletat elektrike bëjmë gjithë punën mekanike, si dhe diagnostikë e përditësime për motorët Bosch dhe Shimano. Nuk hapim bateri dhe nuk e heqim kufizuesin e shpejtësisë. Sillni çelësin e baterisë dhe karikuesin."
      sr: "Na električnim biciklima radimo svu mehaniku, kao i dijagnostiku i ažuriranje za Bosch i Shimano motore. Ne otvaramo baterije i ne skidamo ograničenje brzine. Ponesite ključ od baterije i punjač."
  - topic: own_parts
    questions: ["Can I bring my own parts?"]
    answers:
      en: "We fit parts you bought elsewhere, new or used, at the normal labour price. Send us the link before you order and we'll check it fits. The one thing we refuse is unbranded carbon."
      he: "אנחנו מרכיבים חלקים שקניתם במקום אחר, חדשים או משומשים, במחיר העבודה הרגיל. שלחו קישור לפני ההזמנה ונבדוק התאמה. רק קרבון ללא מותג אנחנו לא מרכיבים."
      mk: "Монтираме делови купени на друго место, нови или половни, по редовна цена за работа. Пратете ни линк пред да нарачате и ќе провериме дали одговара. Одбиваме само карбон без марка."
      sq: "I montojmë pjesët që i keni blerë gjetiu, të reja a të përdorura, me çmimin e zakonshëm të punës. Na dërgoni linkun para porosisë dhe shohim a përshtatet. Refuzojmë vetëm karbonin pa markë."
      sr: "Ugrađujemo delove kupljene drugde, nove ili polovne, po redovnoj ceni rada. Pošaljite link pre nego što naručite i proverićemo da li odgovara. Odbijamo samo karbon bez marke."
  - topic: loan_bike
    answers:
      en: "While yours is with us you can borrow a city bike free, in size M or L, with a lock and lights. We ask for a 2,000 denar deposit, which you get back on return."
      he: "בזמן שהאופניים אצלנו אפשר לקבל אופני עיר חלופיים בחינם, במידה M או L, עם מנעול ופנסים. משאירים פיקדון של 2,000 דינר ומקבלים אותו בהחזרה."
      mk: "Додека вашиот е кај нас, бесплатно ви даваме градски велосипед, големина M или L, со катанец и светла. Оставате кауција од 2.000 денари што ви ја враќаме."
      sq: "Sa është juaja te ne, ju japim falas një biçikletë qyteti, madhësia M ose L, me dry dhe drita. Lini 2.000 denarë depozitë, që jua kthejmë në fund."
      sr: "Dok je vaš kod nas, besplatno dajemo gradski bicikl veličine M ili L, sa katancem i svetlima. Ostavljate kauciju od 2.000 denara koju vam vraćamo."
  - topic: uncollected_bikes
    questions: ["How long can I leave the bike after it's ready?"]
    answers:
      en: "We keep a finished bike free for seven days, then charge 50 denars a day. After three months and two reminders it is given to charity."
      he: "אופניים מוכנים נשמרים אצלנו שבעה ימים בחינם, ואחר כך 50 דינר ליום. אחרי שלושה חודשים ושתי תזכורות הם נתרמים."
      mk: "Готовиот велосипед го чуваме седум дена бесплатно, потоа наплаќаме 50 денари дневно. По три месеци и две потсетувања го донираме."
      sq: "Biçikletën e gatshme e mbajmë shtatë ditë falas, pastaj 50 denarë në ditë. Pas tre muajsh dhe dy kujtesash e dhurojmë për bamirësi."
      sr: "Gotov bicikl čuvamo sedam dana besplatno, zatim naplaćujemo 50 denara dnevno. Posle tri meseca i dve opomene dajemo ga u dobrotvorne svrhe."
  - topic: used_bikes
    questions: ["Do you sell second-hand bikes?"]
    answers:
      en: "We usually have about ten serviced second-hand bikes from 5,000 denars, and you can test-ride them. We also buy or trade in yours if you show ID and proof that you own it."
      he: "בדרך כלל יש לנו כעשרה זוגות יד שנייה אחרי טיפול, החל מ-5,000 דינר, ואפשר לעשות סיבוב ניסיון. אנחנו גם קונים או עושים טרייד אין, בהצגת תעודה מזהה והוכחת בעלות."
      mk: "Обично имаме десетина сервисирани половни велосипеди од 5.000 денари нагоре и може да ги пробате. Откупуваме и земаме старо за ново, со лична карта и доказ дека е ваш."
      sq: "Zakonisht kemi rreth dhjetë biçikleta të përdorura e të servisuara nga 5.000 denarë, dhe mund t'i provoni. E blejmë ose e ndërrojmë edhe tuajën, me letërnjoftim dhe dëshmi pronësie."
      sr: "Obično imamo desetak servisiranih polovnih bicikala od 5.000 denara naviše i možete ih probati. Otkupljujemo i menjamo staro za novo, uz ličnu kartu i dokaz da je vaš."
  - topic: diy_stand
    questions: ["Can I use your tools?"]
    answers:
      en: "You can fix your own bike on our spare stand with our tools for 150 denars an hour; tools don't leave the workshop. The pump by the door is free for everyone, day and night."
      he: "אפשר לתקן לבד על המעמד הפנוי שלנו ועם הכלים שלנו ב-150 דינר לשעה; הכלים לא יוצאים מהסדנה. המשאבה ליד הדלת חינם לכולם, ביום ובלילה."
      mk: "Може сами да си поправате на нашиот слободен сталак и со наш алат за 150 денари од час; алатот не излегува од работилницата. Пумпата до вратата е бесплатна за сите, дење и ноќе."
      sq: "Mund ta rregulloni vetë biçikletën në mbajtësen tonë me veglat tona për 150 denarë ora; veglat nuk dalin nga punëtoria. Pompa te dera është falas për të gjithë, ditë e natë."
      sr: "Možete sami da popravljate na našem slobodnom stalku i našim alatom za 150 denara na sat; alat se ne iznosi iz radionice. Pumpa kod vrata je besplatna za sve, danju i noću."
