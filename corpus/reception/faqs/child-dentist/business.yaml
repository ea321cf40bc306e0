# Everything here is invented.
name: Dabarche Kids' Dental
timezone: Europe/Skopje
faq:
  - topic: prices
    questions: ["How much do you charge?", "Ценовник?"]
    answers:
      en: "A check-up is 700 denars, a filling 1,400 on a baby tooth and 1,900 on a permanent one, and taking out a baby tooth 800. Sealants are 900 per tooth and fluoride varnish 1,000. Brothers and sisters seen together get 10% off."
      he: "בדיקה עולה 700 דנר, סתימה 1,400 בשן חלב ו-1,900 בשן קבועה, ועקירת שן חלב 800. איטום 900 לשן ומריחת פלואוריד 1,000. אחים שמגיעים יחד מקבלים 10% הנחה."
      mk: "Преглед е 700 денари, пломба 1.400 на млечен и 1.900 на траен заб, а вадење млечен заб 800. Залевање е 900 по заб, а флуоридација 1.000. Браќа и сестри што доаѓаат заедно имаат 10% попуст."
      sq: "Kontrolli është 700 denarë, mbushja 1.400 në dhëmb qumështi dhe 1.900 në të përhershëm, heqja e dhëmbit të qumështit 800. Silanti 900 për dhëmb dhe fluorizimi 1.000. Vëllezërit e motrat që vijnë bashkë kanë 10% zbritje."
      sr: "Pregled je 700 denara, plomba 1.400 na mlečnom i 1.900 na stalnom zubu, a vađenje mlečnog zuba 800. Zalivanje je 900 po zubu, a fluorisanje 1.000. Braća i sestre koji dođu zajedno imaju 10% popusta."
  - topic: payment
    answers:
      en: "Pay after each visit in denars, by card, or by bank transfer within three days. Treatment over 9,000 denars can be paid in three monthly parts. We do not accept euros."
      he: "משלמים אחרי כל ביקור בדנרים, בכרטיס, או בהעברה בנקאית תוך שלושה ימים. טיפול מעל 9,000 דנר אפשר לחלק לשלושה תשלומים חודשיים. לא מקבלים יורו."
      mk: "Се плаќа по секоја посета во денари, со картичка или на сметка во рок од три дена. Третман над 9.000 денари може на три месечни рати. Евра не примаме."
      sq: "Paguhet pas çdo vizite me denarë, me kartelë ose me transfer bankar brenda tri ditëve. Trajtimi mbi 9.000 denarë mund të paguhet në tri këste mujore. Euro nuk pranojmë."
      sr: "Plaća se posle svake posete u denarima, karticom ili na račun u roku od tri dana. Lečenje preko 9.000 denara može na tri mesečne rate. Evre ne primamo."
  - topic: state_insurance
    questions: ["Do you work with the Health Fund?"]
    answers:
      en: "For insured children under 14 who have chosen us as their dentist, the Health Fund pays for check-ups, fillings and extractions. Bring the child's health card and a parent's ID to sign up. The Fund does not cover sedation."
      he: "לילדים מבוטחים מתחת לגיל 14 שרשומים אצלנו, קופת הבריאות משלמת על בדיקות, סתימות ועקירות. להרשמה הביאו את כרטיס הבריאות של הילד ותעודה מזהה של הורה. הקופה לא מכסה טשטוש."
      mk: "За осигурени деца под 14 години на кои сме им матичен стоматолог, Фондот плаќа прегледи, пломби и вадења. За запишување донесете ја здравствената картичка на детето и лична карта од родител. Седацијата не е покриена."
      sq: "Për fëmijët e siguruar nën 14 vjeç që na kanë dentist amë, Fondi paguan kontrollet, mbushjet dhe heqjet. Për regjistrim sillni kartelën shëndetësore të fëmijës dhe letërnjoftimin e prindit. Fondi nuk e mbulon sedacionin."
      sr: "Za osiguranu decu mlađu od 14 kojoj smo izabrani zubar, Fond plaća preglede, plombe i vađenja. Za upis donesite detetovu zdravstvenu karticu i ličnu kartu roditelja. Sedaciju Fond ne pokriva."
  - topic: location_parking
    questions: ["How do I find you?"]
    answers:
      en: "We are in the yellow house at Kostenova 5 in Taftalidze, opposite the kindergarten; look for the beaver on the gate. You can park free in our yard. Bus 12 stops at the market, three minutes away."
      he: "אנחנו בבית הצהוב ברחוב קוסטנובה 5 בטפטלידז׳ה, מול גן הילדים; חפשו את הבונה על השער. אפשר לחנות בחינם בחצר שלנו. קו 12 עוצר ליד השוק, שלוש דקות מאיתנו."
      mk: "Ние сме во жолтата куќа на Костенова 5 во Тафталиџе, спроти градинката; барајте го дабарот на портата. Паркирањето во нашиот двор е бесплатно. Автобусот 12 застанува кај пазарчето, на три минути."
      sq: "Jemi te shtëpia e verdhë në rrugën Kostenova 5 në Taftalixhe, përballë çerdhes; kërkoni kastorin te porta. Në oborrin tonë parkoni falas. Autobusi 12 ndalet te tregu, tri minuta larg."
      sr: "Mi smo u žutoj kući u Kostenovoj 5 u Taftalidžu, preko puta vrtića; tražite dabra na kapiji. Parkiranje u našem dvorištu je besplatno. Autobus 12 staje kod pijace, na tri minuta."
  - topic: ages
    questions: ["What ages do you treat?"]
    answers:
      en: "We treat children from the first tooth until their 18th birthday, and no adults. Come for the first time by age one, then every six months."
      he: "אנחנו מטפלים בילדים מהשן הראשונה ועד גיל 18, ולא במבוגרים. כדאי להגיע לראשונה עד גיל שנה, ואחר כך כל חצי שנה."
      mk: "Лекуваме деца од првото запче до 18. роденден, а возрасни не примаме. Првпат дојдете до првата година, а потоа на секои шест месеци."
      sq: "Trajtojmë fëmijë nga dhëmbi i parë deri në moshën 18 vjeç, të rritur jo. Ejani herën e parë deri në moshën një vjeç, pastaj çdo gjashtë muaj."
      sr: "Lečimo decu od prvog zubića do 18. rođendana, odrasle ne primamo. Prvi put dođite do prve godine, a zatim na svakih šest meseci."
  - topic: cancellation_illness
    questions: ["What if we have to cancel?"]
    answers:
      en: "Please cancel by noon the day before; otherwise we charge 400 denars. If your child wakes up with a fever, a rash or a cold sore, stay home and we move the visit for free, even at the last minute."
      he: "בטלו עד הצהריים ביום שלפני, אחרת נגבה 400 דנר. אם הילד קם עם חום, פריחה או הרפס בשפה, הישארו בבית ונזיז את התור בחינם, גם ברגע האחרון."
      mk: "Откажете до пладне претходниот ден, инаку наплаќаме 400 денари. Ако детето се разбуди со температура, осип или херпес, останете дома и терминот го поместуваме бесплатно, дури и во последен момент."
      sq: "Anuloni deri në mesditë një ditë më parë, përndryshe paguhen 400 denarë. Nëse fëmija gdhihet me temperaturë, skuqje ose herpes, rrini në shtëpi dhe terminin e shtyjmë falas, edhe në çastin e fundit."
      sr: "Otkažite do podneva dan ranije, inače naplaćujemo 400 denara. Ako se dete probudi s temperaturom, osipom ili herpesom, ostanite kod kuće i termin pomeramo besplatno, čak i u poslednji čas."
  - topic: accompanying_adult
    questions: ["Can I stay with my child?"]
    answers:
      en: "One parent can stay by the chair the whole time, and little ones may sit on your lap. A grandparent or nanny may bring the child with a parent's signed note. From 15, teenagers can come to check-ups alone."
      he: "הורה אחד יכול להישאר ליד הכיסא כל הזמן, וקטנטנים יכולים לשבת עליכם. סבא, סבתא או מטפלת יכולים להביא את הילד עם אישור חתום מהורה. מגיל 15 אפשר להגיע לבדיקות לבד."
      mk: "Еден родител може цело време да биде до столот, а најмалите може да ви седат в скут. Баба, дедо или дадилка може да го донесат детето со потпишана согласност од родител. Од 15 години на преглед може и сами."
      sq: "Njëri prind mund të rrijë pranë karriges gjithë kohën, e të vegjlit mund t'ju ulen në prehër. Gjyshërit ose dadoja mund ta sjellin fëmijën me pëlqim të nënshkruar nga prindi. Nga 15 vjeç mund të vijnë vetë për kontroll."
      sr: "Jedan roditelj može sve vreme da bude uz stolicu, a najmlađi mogu da vam sede u krilu. Baka, deka ili dadilja mogu dovesti dete uz potpisanu saglasnost roditelja. Od 15 godina na pregled mogu i sami."
  - topic: waiting_room
    answers:
      en: "The waiting room has a play corner with books and building blocks, free wifi and drinking water. There is a changing table, a quiet armchair for breastfeeding and room to bring a pram inside."
      he: "בחדר ההמתנה יש פינת משחקים עם ספרים וקוביות, וויפיי חינם ומי שתייה. יש גם שידת החתלה, כורסה שקטה להנקה ומקום להכניס עגלה."
      mk: "Во чекалната има катче за игра со книги и коцки, бесплатен интернет и вода за пиење. Има и маса за преповивање, мирна фотелја за доење и место да ја внесете количката."
      sq: "Në pritore ka kënd lojërash me libra e kube, wifi falas dhe ujë për të pirë. Ka tavolinë për ndërrimin e pelenave, kolltuk të qetë për gjidhënie dhe vend për karrocën brenda."
      sr: "U čekaonici je kutak za igru s knjigama i kockama, besplatan internet i voda za piće. Imamo sto za presvlačenje, mirnu fotelju za dojenje i mesta da unesete kolica."
  - topic: fearful_child
    questions: ["My child is scared of the dentist"]
    answers:
      en: "We start with a free 20-minute getting-to-know-you visit with no treatment, and we never hold a child down. Bring a favourite toy, and at home avoid words like needle, drill or hurt."
      he: "מתחילים בביקור היכרות חינם של 20 דקות בלי טיפול, ואף פעם לא מחזיקים ילד בכוח. הביאו צעצוע אהוב, ובבית הימנעו ממילים כמו זריקה, מקדחה או כאב."
      mk: "Почнуваме со бесплатна посета за запознавање од 20 минути, без никаква интервенција, и никогаш не држиме дете на сила. Понесете омилена играчка, а дома избегнувајте зборови како игла, дупчење и боли."
      sq: "Fillojmë me një vizitë njohjeje falas prej 20 minutash, pa trajtim, dhe kurrë nuk e mbajmë fëmijën me zor. Sillni lodrën e preferuar, e në shtëpi shmangni fjalët si gjilpërë, shpim ose dhemb."
      sr: "Počinjemo besplatnom posetom za upoznavanje od 20 minuta, bez ikakvog zahvata, i nikad ne držimo dete na silu. Ponesite omiljenu igračku, a kod kuće izbegavajte reči kao igla, bušenje i boli."
  - topic: laughing_gas
    questions: ["Do you offer sedation?"]
    answers:
      en: "From age four we can use laughing gas, at 2,500 denars a session. The child stays awake and it wears off in five minutes. No food for two hours before, and the nose must not be blocked."
      he: "מגיל ארבע אפשר לטפל עם גז צחוק, ב-2,500 דנר לטיפול. הילד נשאר ער וההשפעה עוברת תוך חמש דקות. לא אוכלים שעתיים לפני, והאף צריך להיות פתוח."
      mk: "Од четири години може да користиме гас за смеење, по 2.500 денари за сеанса. Детето е будно, а дејството поминува за пет минути. Без јадење два часа претходно, и носот не смее да биде затнат."
      sq: "Nga mosha katër vjeç mund të përdorim gaz gazmor, 2.500 denarë seanca. Fëmija rri zgjuar dhe efekti kalon për pesë minuta. Pa ushqim dy orë më parë, dhe hunda nuk duhet të jetë e zënë."
      sr: "Od četvrte godine možemo da koristimo rajski gas, 2.500 denara po tretmanu. Dete ostaje budno, a dejstvo prođe za pet minuta. Bez hrane dva sata pre, i nos ne sme biti zapušen."
  - topic: knocked_out_tooth
    questions: ["A tooth got knocked out, what now?", "נשברה לילד שן"]
    answers:
      en: "Hold a knocked-out permanent tooth by the crown, do not scrub it, put it in milk and get to us within 30 minutes, no appointment needed. Never push a baby tooth back in. Bring broken pieces too, as we can often glue them on."
      he: "שן קבועה שנעקרה ממכה מחזיקים בכותרת, לא משפשפים, שמים בחלב ומגיעים אלינו תוך 30 דקות, בלי תור. שן חלב לא מחזירים למקום. הביאו גם שברים, לעתים קרובות אפשר להדביק אותם."
      mk: "Избиен траен заб фатете го за коронката, не тријте го, ставете го во млеко и дојдете за 30 минути, без закажување. Млечен заб никогаш не враќајте го назад. Донесете ги и скршените парчиња, често може да се залепат."
      sq: "Dhëmbin e përhershëm të rënë nga goditja kapeni për kurore, mos e fërkoni, futeni në qumësht dhe ejani brenda 30 minutave, pa termin. Dhëmbin e qumështit mos e ktheni kurrë në vend. Sillni edhe copat e thyera, shpesh mund t'i ngjisim."
      sr: "Izbijen stalni zub uhvatite za krunicu, ne trljajte ga, stavite u mleko i dođite u roku od 30 minuta, bez zakazivanja. Mlečni zub nikad ne vraćajte nazad. Donesite i odlomljene delove, često mogu da se zalepe."
  - topic: sealants
    questions: ["What are sealants?"]
    answers:
      en: "A sealant is a thin coat that protects the grooves of new permanent molars from decay, best applied at about six and again at twelve. It takes ten minutes a tooth, with no drilling or injection, and lasts three to five years. If it comes off in the first year we redo it free."
      he: "איטום הוא ציפוי דק שמגן מעששת על החריצים בטוחנות הקבועות החדשות, ורצוי לעשותו בגיל שש בערך ושוב בשתים-עשרה. זה לוקח עשר דקות לשן, בלי קידוח וזריקה, ומחזיק שלוש עד חמש שנים. אם ירד בשנה הראשונה נחדש בחינם."
      mk: "Залевањето е тенок слој што ги штити фисурите на новите трајни катници од кариес, најдобро околу шестата и пак на дванаесеттата година. Трае десет минути по заб, без дупчење и инјекција, и држи три до пет години. Ако падне во првата година, го повторуваме бесплатно."
      sq: "Silanti është shtresë e hollë që mbron nga kariesi brazdat e dhëmballëve të reja të përhershme, më së miri rreth moshës gjashtë dhe sërish dymbëdhjetë vjeç. Merr dhjetë minuta për dhëmb, pa shpim e gjilpërë, dhe mban tre deri pesë vjet. Nëse bie vitin e parë, e ribëjmë falas."
      sr: "Zalivanje je tanak sloj koji štiti fisure novih stalnih kutnjaka od karijesa, najbolje oko šeste i ponovo oko dvanaeste godine. Traje deset minuta po zubu, bez bušenja i injekcije, i drži tri do pet godina. Ako otpadne u prvoj godini, ponavljamo ga besplatno."
  - topic: after_treatment
    answers:
      en: "Numbness lasts two to three hours: no eating until it passes, and watch that your child does not chew the lip. After an extraction, bite on the gauze for 20 minutes, then cool soft food and no straws or sport that day. School the next morning is fine."
      he: "ההרדמה נמשכת שעתיים-שלוש: לא אוכלים עד שהיא עוברת, ושימו לב שהילד לא נושך את השפה. אחרי עקירה נושכים את הגזה 20 דקות, ובאותו יום אוכל רך וקריר, בלי קשית ובלי ספורט. למחרת אפשר ללכת לבית הספר."
      mk: "Отрпнатоста трае два до три часа: без јадење додека не помине, и пазете детето да не ја гризе усната. По вадење газата се гризе 20 минути, а тој ден ладна мека храна, без цевка и без спорт. Утредента може на училиште."
      sq: "Mpirja zgjat dy deri tri orë: pa ngrënë derisa të kalojë, dhe kujdes që fëmija të mos e kafshojë buzën. Pas heqjes kafshohet garza 20 minuta, e atë ditë ushqim i butë e i ftohtë, pa pipëz dhe pa sport. Të nesërmen mund të shkojë në shkollë."
      sr: "Utrnulost traje dva do tri sata: bez jela dok ne prođe, i pazite da dete ne grize usnu. Posle vađenja gaza se grize 20 minuta, a tog dana hladna meka hrana, bez slamčice i sporta. Sutradan može u školu."
  - topic: special_needs
    questions: ["Do you treat children with autism?"]
    answers:
      en: "For children with autism or other disabilities we book a double slot at no extra charge, when no other patients are in. We can dim the lights and turn off the music, and we email a picture story of the visit beforehand. A child can be treated in their own wheelchair."
      he: "לילדים עם אוטיזם או מוגבלות אחרת שומרים תור כפול בלי תוספת תשלום, כשאין מטופלים אחרים. אפשר לעמעם אורות ולכבות את המוזיקה, ושולחים מראש במייל סיפור בתמונות על הביקור. אפשר לטפל בילד בכיסא הגלגלים שלו."
      mk: "За деца со аутизам или друга попреченост одвојуваме двоен термин без доплата, кога нема други пациенти. Може да ги придушиме светлата и да ја исклучиме музиката, а однапред праќаме приказна во слики за посетата. Детето може да се лекува во сопствената количка."
      sq: "Për fëmijët me autizëm ose aftësi të tjera të kufizuara ndajmë termin të dyfishtë pa pagesë shtesë, kur s'ka pacientë të tjerë. Mund t'i zbehim dritat e ta fikim muzikën, dhe dërgojmë më parë një tregim me figura për vizitën. Fëmija mund të trajtohet në karrocën e vet."
      sr: "Za decu s autizmom ili drugim smetnjama odvajamo dupli termin bez doplate, kad nema drugih pacijenata. Možemo da prigušimo svetla i ugasimo muziku, a unapred šaljemo priču u slikama o poseti. Dete može da se leči u svojim invalidskim kolicima."
