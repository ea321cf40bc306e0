# Everything here is invented.
name: Umlaut German Tutoring
timezone: Europe/Skopje
faq:
  - topic: prices
    questions: ["How much is a lesson?"]
    answers:
      en: "A private lesson is 900 denars for 60 minutes or 1,250 for 90. Two people together pay 600 each. A pack of ten private hours is 8,000 and lasts four months."
      he: "שיעור פרטי עולה 900 דינר ל-60 דקות או 1,250 ל-90. שניים יחד משלמים 600 כל אחד. כרטיסייה של עשר שעות פרטיות עולה 8,000 ותקפה לארבעה חודשים."
      mk: "Индивидуален час е 900 денари за 60 минути или 1.250 за 90. Двајца заедно плаќаат по 600. Пакет од десет индивидуални часа е 8.000 и важи четири месеци."
      sq: "Ora individuale është 900 denarë për 60 minuta ose 1.250 për 90. Dy veta bashkë paguajnë nga 600. Pakoja me dhjetë orë individuale është 8.000 dhe vlen katër muaj."
      sr: "Individualni čas je 900 denara za 60 minuta ili 1.250 za 90. Dvoje zajedno plaćaju po 600. Paket od deset individualnih časova je 8.000 i važi četiri meseca."
  - topic: payment
    questions: ["How do I pay?", "Kako se plaća?"]
    answers:
      en: "Pay after each lesson in cash or by transfer; from abroad you can send euros by Wise. I have no card terminal. I can invoice your employer."
      he: "משלמים אחרי כל שיעור במזומן או בהעברה; מחו״ל אפשר לשלוח אירו ב-Wise. אין לי מכשיר אשראי. אפשר להוציא חשבונית למעסיק."
      mk: "Се плаќа по секој час, во готово или на сметка; од странство може евра преку Wise. Немам терминал за картички. Може да издадам фактура на вашата фирма."
      sq: "Paguani pas çdo ore me para në dorë ose transfer; nga jashtë mund të dërgoni euro me Wise. Nuk kam terminal për kartela. Mund t'i lëshoj faturë punëdhënësit tuaj."
      sr: "Plaća se posle svakog časa, gotovinom ili na račun; iz inostranstva može u evrima preko Wise-a. Nemam terminal za kartice. Mogu da izdam fakturu vašoj firmi."
  - topic: location
    questions: ["Where are the lessons held?"]
    answers:
      en: "I teach at Javorova 9, flat 4, in Karposh 3, opposite the bakery; ring the bell marked Umlaut. I don't travel to students' homes."
      he: "אני מלמדת ברחוב יבורובה 9, דירה 4, בקרפוש 3, מול המאפייה; צלצלו בפעמון שכתוב עליו Umlaut. אני לא מגיעה לבתי תלמידים."
      mk: "Предавам на Јаворова 9, стан 4, во Карпош 3, спроти пекарата; ѕвонете на Umlaut. Не одам по домови."
      sq: "Mësimin e mbaj në Javorova 9, banesa 4, në Karposh 3, përballë furrës; bini ziles ku shkruan Umlaut. Nuk shkoj nëpër shtëpitë e nxënësve."
      sr: "Predajem u Javorovoj 9, stan 4, u Karpošu 3, preko puta pekare; zvonite na Umlaut. Ne dolazim učenicima kući."
  - topic: cancellation
    questions: ["What if I need to cancel?"]
    answers:
      en: "Cancel or move a lesson 24 hours ahead at no cost; later than that I charge half. If I am the one who cancels, your next lesson is free."
      he: "אפשר לבטל או להזיז שיעור 24 שעות מראש בלי עלות; אחרי זה אני גובה חצי. אם אני זו שמבטלת, השיעור הבא בחינם."
      mk: "Часот може бесплатно да го откажете или поместите 24 часа однапред; подоцна наплаќам половина. Ако откажам јас, следниот час ви е бесплатен."
      sq: "Orën e anuloni ose e shtyni falas 24 orë përpara; më vonë paguhet gjysma. Nëse e anuloj unë, ora e ardhshme është falas."
      sr: "Čas možete besplatno otkazati ili pomeriti 24 sata unapred; kasnije naplaćujem pola. Ako ja otkažem, sledeći čas je besplatan."
  - topic: online_lessons
    answers:
      en: "Online lessons are on Google Meet at the same price, and you can alternate them with lessons in person. A laptop and headset work better than a phone. I record the lesson if you ask."
      he: "שיעורים אונליין מתקיימים ב-Google Meet באותו מחיר, ואפשר לשלב אותם עם שיעורים פרונטליים. מחשב ואוזניות עדיפים על טלפון. אקליט את השיעור אם תבקשו."
      mk: "Онлајн часовите се на Google Meet по иста цена и може да ги комбинирате со часови во живо. Лаптоп и слушалки се подобри од телефон. Го снимам часот ако побарате."
      sq: "Orët online mbahen në Google Meet me të njëjtin çmim dhe mund t'i ndërroni me orë fizike. Laptopi dhe kufjet janë më mirë se telefoni. E incizoj orën nëse kërkoni."
      sr: "Onlajn časovi su preko Google Meeta po istoj ceni i možete ih kombinovati sa časovima uživo. Laptop i slušalice su bolji od telefona. Snimam čas ako zatražite."
  - topic: trial_lesson
    questions: ["Is there a trial lesson?"]
    answers:
      en: "The first 30 minutes are a free trial, with no obligation to continue. There is nothing to prepare; we talk about your goals."
      he: "30 הדקות הראשונות הן שיעור ניסיון בחינם, בלי התחייבות להמשיך. לא צריך להכין כלום; נדבר על המטרות שלכם."
      mk: "Првите 30 минути се бесплатен пробен час, без обврска да продолжите. Не треба ништо да подготвите; разговараме за вашите цели."
      sq: "30 minutat e para janë provë falas, pa obligim për të vazhduar. S'keni çfarë të përgatitni; flasim për qëllimet tuaja."
      sr: "Prvih 30 minuta je besplatan probni čas, bez obaveze da nastavite. Ništa ne treba pripremati; razgovaramo o vašim ciljevima."
  - topic: children
    questions: ["Do you teach kids?"]
    answers:
      en: "I take children from age eight and can follow their school syllabus. Parents may sit in on the first lesson and get a progress message every month."
      he: "אני מקבלת ילדים מגיל שמונה ויכולה לעבוד לפי החומר של בית הספר. הורים יכולים לשבת בשיעור הראשון ומקבלים עדכון התקדמות כל חודש."
      mk: "Примам деца од осум години и може да ја следам училишната програма. Родителите може да присуствуваат на првиот час и секој месец добиваат порака за напредокот."
      sq: "Pranoj fëmijë nga mosha tetë vjeç dhe mund ta ndjek programin e shkollës. Prindërit mund të rrinë në orën e parë dhe marrin çdo muaj mesazh për përparimin."
      sr: "Primam decu od osam godina i mogu da pratim školski program. Roditelji mogu da prisustvuju prvom času i svakog meseca dobijaju poruku o napretku."
  - topic: textbooks
    answers:
      en: "We use Schritte, 1,100 denars per level from me; a second-hand copy is fine. Worksheets and audio files are free, and you only need to bring a notebook besides."
      he: "לומדים מהספר Schritte, שעולה אצלי 1,100 דינר לרמה; גם עותק יד שנייה בסדר. דפי עבודה וקובצי שמע בחינם, ומלבד זה צריך להביא רק מחברת."
      mk: "Работиме по Schritte, кај мене 1.100 денари по ниво; може и половна книга. Работните листови и аудио снимките се бесплатни, а освен тоа ви треба само тетратка."
      sq: "Punojmë me Schritte, tek unë 1.100 denarë për nivel; bën edhe libër i përdorur. Fletët e punës dhe audiot janë falas, dhe përveç tyre ju duhet vetëm një fletore."
      sr: "Radimo po udžbeniku Schritte, kod mene 1.100 denara po nivou; može i polovan. Radni listovi i audio snimci su besplatni, a osim toga treba vam samo sveska."
  - topic: placement_test
    questions: ["How do I know my level?"]
    answers:
      en: "I send you a free 20-minute placement test to do at home and reply with your level the next day. Complete beginners skip it."
      he: "אני שולחת מבחן רמה חינמי של 20 דקות לעשות בבית, ולמחרת עונה מה הרמה שלכם. מתחילים מאפס מדלגים עליו."
      mk: "Ви праќам бесплатен тест за ниво од 20 минути што го решавате дома, а резултатот го добивате утредента. Целосните почетници го прескокнуваат."
      sq: "Ju dërgoj një test niveli falas prej 20 minutash për ta bërë në shtëpi dhe jua tregoj nivelin të nesërmen. Fillestarët e plotë nuk e bëjnë."
      sr: "Šaljem vam besplatan test nivoa od 20 minuta koji radite kod kuće, a rezultat javljam sutradan. Potpuni početnici ga preskaču."
  - topic: exam_preparation
    questions: ["Do you prepare for the Goethe exam?", "A bëni përgatitje për provim?"]
    answers:
      en: "I prepare students for Goethe, telc and ÖSD from A1 to C1, with two full mock exams. Start at least six weeks before the date. You register with the exam centre yourself."
      he: "אני מכינה למבחני גתה, telc ו-ÖSD מ-A1 עד C1, עם שתי סימולציות מלאות. כדאי להתחיל לפחות שישה שבועות לפני המועד. למבחן נרשמים לבד במרכז הבחינות."
      mk: "Подготвувам за Гете, telc и ÖSD од А1 до Ц1, со два цели пробни испита. Почнете барем шест недели пред терминот. Во испитниот центар се пријавувате сами."
      sq: "Përgatis për Goethe, telc dhe ÖSD nga A1 deri C1, me dy provime të plota simuluese. Filloni së paku gjashtë javë para datës. Në qendrën e provimit regjistroheni vetë."
      sr: "Spremam za Gete, telc i ÖSD od A1 do C1, uz dve cele simulacije ispita. Počnite bar šest nedelja pre termina. U ispitnom centru se prijavljujete sami."
  - topic: time_per_level
    questions: ["How long does it take to finish a level?"]
    answers:
      en: "With two lessons a week, which I recommend, a level takes about four months. From zero to B1 is about a year, or seven months with four lessons a week."
      he: "עם שני שיעורים בשבוע, כפי שאני ממליצה, רמה לוקחת כארבעה חודשים. מאפס עד B1 זה בערך שנה, או שבעה חודשים עם ארבעה שיעורים בשבוע."
      mk: "Со два часа неделно, колку што препорачувам, едно ниво трае околу четири месеци. Од нула до Б1 е околу една година, или седум месеци со четири часа неделно."
      sq: "Me dy orë në javë, sa rekomandoj unë, një nivel zgjat rreth katër muaj. Nga zeroja në B1 duhet rreth një vit, ose shtatë muaj me katër orë në javë."
      sr: "Sa dva časa nedeljno, koliko preporučujem, jedan nivo traje oko četiri meseca. Od nule do B1 je oko godinu dana, ili sedam meseci sa četiri časa nedeljno."
  - topic: homework
    answers:
      en: "Expect about 20 minutes of homework a day. Send a photo or voice message by the evening before the lesson and I correct it at no charge. If you haven't done it, come anyway."
      he: "יש בערך 20 דקות שיעורי בית ביום. שלחו צילום או הודעה קולית עד הערב שלפני השיעור ואתקן בלי תשלום. לא הספקתם? בואו בכל זאת."
      mk: "Домашната е околу 20 минути дневно. Пратете слика или гласовна порака до вечерта пред часот и ја поправам бесплатно. Ако не сте ја напишале, сепак дојдете."
      sq: "Detyrat e shtëpisë marrin rreth 20 minuta në ditë. Dërgoni foto ose mesazh zanor deri mbrëmjen para orës dhe i korrigjoj falas. Nëse s'i keni bërë, ejani gjithsesi."
      sr: "Domaći je oko 20 minuta dnevno. Pošaljite sliku ili glasovnu poruku do večeri pre časa i ispravljam ga besplatno. Ako ga niste uradili, ipak dođite."
  - topic: certificate
    questions: ["Do I get a certificate?"]
    answers:
      en: "On request I issue a free attendance letter in German or English with your hours and level. It is not an official certificate, and embassies and universities don't accept it."
      he: "לפי בקשה אני נותנת בחינם אישור השתתפות בגרמנית או באנגלית עם מספר השעות והרמה. זו לא תעודה רשמית, ושגרירויות ואוניברסיטאות לא מקבלות אותה."
      mk: "На барање издавам бесплатна потврда за посетеност на германски или англиски, со часовите и нивото. Тоа не е официјален сертификат и амбасадите и универзитетите не го признаваат."
      sq: "Me kërkesë lëshoj falas vërtetim vijueshmërie në gjermanisht ose anglisht, me orët dhe nivelin. Nuk është certifikatë zyrtare dhe ambasadat e universitetet nuk e pranojnë."
      sr: "Na zahtev izdajem besplatnu potvrdu o pohađanju na nemačkom ili engleskom, sa brojem časova i nivoom. To nije zvaničan sertifikat i ambasade i univerziteti ga ne priznaju."
  - topic: conversation_club
    questions: ["Is there a conversation club?"]
    answers:
      en: "The conversation club meets on Thursdays at 19:00 in Café Kosten, for up to eight people at A2 or above. It is free for my students and 200 denars for guests."
      he: "מועדון השיחה נפגש בימי חמישי ב-19:00 בקפה קוסטן, עד שמונה משתתפים מרמה A2 ומעלה. לתלמידים שלי זה בחינם ולאורחים 200 דינר."
      mk: "Клубот за конверзација е во четврток во 19:00 во кафе Костен, за најмногу осум луѓе од ниво А2 нагоре. За моите ученици е бесплатен, а за гости 200 денари."
      sq: "Klubi i bisedës mblidhet të enjteve në 19:00 te kafe Kosten, deri në tetë veta nga niveli A2 e lart. Për nxënësit e mi është falas, për mysafirët 200 denarë."
      sr: "Klub konverzacije je četvrtkom u 19:00 u kafeu Kosten, za najviše osam ljudi od nivoa A2 naviše. Za moje učenike je besplatan, a za goste 200 denara."
