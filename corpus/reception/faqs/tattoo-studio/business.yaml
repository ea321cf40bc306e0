# Everything here is invented.
name: Crna Chavka Tattoo
timezone: Europe/Skopje
faq:
  - topic: prices
    questions: ["How much is a tattoo?"]
    answers:
      en: "Our minimum is 2,500 denars, which covers a small symbol or word. Bigger work is 3,000 an hour, or 15,000 for a six-hour day. Colour costs the same as black."
      he: "המינימום הוא 2,500 דינר, וזה מכסה סמל קטן או מילה. עבודות גדולות 3,000 לשעה, או 15,000 ליום של שש שעות. צבע עולה כמו שחור."
      mk: "Минималната цена е 2.500 денари, за мал симбол или збор. Поголемите работи се 3.000 од час или 15.000 за ден од шест часа. Во боја чини исто како црно."
      sq: "Minimumi është 2.500 denarë, për një simbol të vogël ose një fjalë. Punët më të mëdha janë 3.000 ora, ose 15.000 për një ditë me gjashtë orë. Me ngjyra kushton njësoj si e zeza."
      sr: "Minimalna cena je 2.500 denara, za mali simbol ili reč. Veći radovi su 3.000 po satu ili 15.000 za dan od šest sati. Boja košta isto kao crno."
  - topic: deposit
    questions: ["Do I need to pay a deposit?", "What if I cancel?"]
    answers:
      en: "A 1,500 denar deposit holds your date and comes off the final price. It is not refundable, but you can move the date once with three days' notice."
      he: "מקדמה של 1,500 דינר שומרת את התאריך ומתקזזת מהמחיר הסופי. היא לא מוחזרת, אבל אפשר להזיז את התאריך פעם אחת בהתראה של שלושה ימים."
      mk: "Капар од 1.500 денари го чува терминот и се одбива од крајната цена. Не се враќа, но може еднаш да го поместите датумот со најава три дена порано."
      sq: "Kapari prej 1.500 denarësh e ruan datën dhe zbritet nga çmimi përfundimtar. Nuk kthehet, por datën mund ta ndryshoni një herë me njoftim tri ditë përpara."
      sr: "Kapara od 1.500 denara čuva termin i odbija se od konačne cene. Ne vraća se, ali datum možete jednom pomeriti uz najavu tri dana ranije."
  - topic: payment
    answers:
      en: "Cash in denars or euros, or bank transfer; we have no card terminal, but there is an ATM across the street. Large pieces are paid session by session."
      he: "מזומן בדינרים או ביורו, או העברה בנקאית; אין לנו מסוף אשראי, אבל יש כספומט מעבר לכביש. על עבודות גדולות משלמים בכל סשן בנפרד."
      mk: "Готовина во денари или евра, или уплата на сметка; немаме терминал за картички, но има банкомат спроти нас. Големите тетоважи се плаќаат сесија по сесија."
      sq: "Kesh në denarë a euro, ose transfer bankar; nuk kemi terminal për karta, por ka bankomat përballë. Punët e mëdha paguhen seancë pas seance."
      sr: "Gotovina u denarima ili evrima, ili uplata na račun; nemamo terminal za kartice, ali je bankomat preko puta. Veliki radovi se plaćaju sesiju po sesiju."
  - topic: location
    questions: ["Where is the studio?"]
    answers:
      en: "Chavkina 9 in Debar Maalo: go through the passage to the black door in the courtyard. We have no parking; the nearest garage is 200 metres away, by the park."
      he: "צ'בקינה 9 בדבר מאלו: עוברים במעבר עד הדלת השחורה בחצר. אין לנו חניה; החניון הקרוב נמצא 200 מטר משם, ליד הפארק."
      mk: "Чавкина 9 во Дебар Маало: поминете низ пасажот до црната врата во дворот. Немаме паркинг; најблиската гаража е на 200 метри, кај паркот."
      sq: "Çavkina 9 në Debar Maallo: kaloni pasazhin deri te dera e zezë në oborr. Nuk kemi parking; garazhi më i afërt është 200 metra larg, te parku."
      sr: "Čavkina 9 u Debar Maalu: prođite kroz pasaž do crnih vrata u dvorištu. Nemamo parking; najbliža garaža je na 200 metara, kod parka."
  - topic: age_and_id
    questions: ["How old do I have to be?"]
    answers:
      en: "We tattoo only over-18s, even if a parent agrees. Bring an ID card or passport; a photo of it is not enough."
      he: "מקעקעים רק מגיל 18, גם אם ההורים מסכימים. יש להביא תעודת זהות או דרכון; צילום לא מספיק."
      mk: "Тетовираме само полнолетни, дури и ако родител се согласува. Понесете лична карта или пасош; слика од документот не е доволна."
      sq: "Bëjmë tatuazhe vetëm nga mosha 18 vjeç, edhe nëse prindi pajtohet. Sillni letërnjoftim ose pasaportë; fotoja e dokumentit nuk mjafton."
      sr: "Tetoviramo samo punoletne, čak i ako se roditelj slaže. Ponesite ličnu kartu ili pasoš; slika dokumenta nije dovoljna."
  - topic: hygiene
    answers:
      en: "Needles and ink cups are single use and unsealed in front of you. The bed and machine are disinfected and rewrapped for each client, and the sanitary inspectorate checks us every year."
      he: "המחטים וכוסיות הדיו חד-פעמיות ונפתחות מולך. המיטה והמכונה עוברות חיטוי ועטיפה מחדש לכל לקוח, והפיקוח התברואתי בודק אותנו כל שנה."
      mk: "Иглите и чашките за боја се за една употреба и се отвораат пред вас. Креветот и машинката се дезинфицираат и обвиткуваат за секој клиент, а санитарната инспекција нè проверува секоја година."
      sq: "Gjilpërat dhe gotëzat e bojës janë njëpërdorimshe dhe hapen para jush. Shtrati dhe makina dezinfektohen e mbështillen për çdo klient, dhe inspektorati sanitar na kontrollon çdo vit."
      sr: "Igle i čašice za boju su jednokratne i otvaraju se pred vama. Krevet i mašinica se dezinfikuju i umotavaju za svakog klijenta, a sanitarna inspekcija nas proverava svake godine."
  - topic: companions
    questions: ["Can I bring a friend?"]
    answers:
      en: "One adult may sit with you during the session; anyone else waits in the courtyard. No children or animals in the studio."
      he: "מבוגר אחד יכול לשבת איתך בזמן הסשן; כל השאר מחכים בחצר. אין כניסה לילדים או לבעלי חיים."
      mk: "Еден возрасен може да седи со вас за време на сесијата; другите чекаат во дворот. Без деца и животни во студиото."
      sq: "Një i rritur mund të rrijë me ju gjatë seancës; të tjerët presin në oborr. Fëmijët dhe kafshët nuk lejohen në studio."
      sr: "Jedna odrasla osoba može da sedi uz vas tokom sesije; ostali čekaju u dvorištu. Bez dece i životinja u studiju."
  - topic: preparation
    questions: ["How should I prepare?"]
    answers:
      en: "Sleep well, eat a proper meal and drink no alcohol for 24 hours before. Wear loose, dark clothes. Don't shave the area, we do that."
      he: "לישון טוב, לאכול ארוחה מסודרת ולא לשתות אלכוהול 24 שעות לפני. ללבוש בגדים רפויים וכהים. לא לגלח את האזור, אנחנו עושים את זה."
      mk: "Наспијте се, јадете убаво и не пијте алкохол 24 часа претходно. Облечете широка, темна облека. Не го бричете местото, тоа го правиме ние."
      sq: "Flini mirë, hani një vakt të plotë dhe mos pini alkool 24 orë përpara. Vishni rroba të gjera e të errëta. Mos e rruani vendin, e bëjmë ne."
      sr: "Naspavajte se, dobro jedite i ne pijte alkohol 24 sata pre. Obucite široku, tamnu odeću. Ne brijte mesto, to radimo mi."
  - topic: aftercare
    questions: ["How do I look after a new tattoo?"]
    answers:
      en: "Keep the film on for three days (showering is fine), then wash twice a day and use a thin layer of panthenol. No gym for a week, and no sea, pool or sun for three weeks."
      he: "משאירים את המדבקה שלושה ימים (מותר להתקלח), ואז שוטפים פעמיים ביום ומורחים שכבה דקה של פנתנול. בלי חדר כושר שבוע, ובלי ים, בריכה או שמש שלושה שבועות."
      mk: "Држете ја фолијата три дена (туширање може), потоа мијте двапати дневно и мачкајте тенок слој пантенол. Без теретана една недела, без море, базен и сонце три недели."
      sq: "Mbajeni folinë tri ditë (dushi lejohet), pastaj lajeni dy herë në ditë dhe lyeni një shtresë të hollë pantenol. Pa palestër një javë, pa det, pishinë e diell tri javë."
      sr: "Držite foliju tri dana (tuširanje može), zatim perite dvaput dnevno i mažite tanak sloj pantenola. Bez teretane nedelju dana, bez mora, bazena i sunca tri nedelje."
  - topic: touch_ups
    answers:
      en: "One touch-up of our own work is free between one and six months after the session. Later than that, and always on fingers and feet, it is 1,000 denars."
      he: "חיזוק אחד לעבודה שלנו ניתן בחינם בין חודש לחצי שנה אחרי הסשן. מאוחר יותר, ובאצבעות ובכפות הרגליים תמיד, זה 1,000 דינר."
      mk: "Една корекција на наша работа е бесплатна од еден до шест месеци по сесијата. Подоцна, а на прсти и стапала секогаш, чини 1.000 денари."
      sq: "Një retushim i punës sonë është falas nga një deri në gjashtë muaj pas seancës. Më vonë, dhe gjithmonë në gishta e shputa, kushton 1.000 denarë."
      sr: "Jedna korekcija našeg rada je besplatna od jednog do šest meseci posle sesije. Kasnije, a na prstima i stopalima uvek, košta 1.000 denara."
  - topic: cover_ups
    questions: ["Can you cover an old tattoo?"]
    answers:
      en: "We cover old tattoos, and scars that are at least two years old; send a daylight photo. The new piece is usually twice the size, and very dark work may need laser fading elsewhere first."
      he: "אנחנו מכסים קעקועים ישנים, וצלקות בנות שנתיים לפחות; שלחו תמונה באור יום. הקעקוע החדש בדרך כלל גדול פי שניים, ועבודה כהה מאוד עשויה לדרוש קודם הבהרה בלייזר במקום אחר."
      mk: "Прекриваме стари тетоважи и лузни стари најмалку две години; пратете слика на дневна светлина. Новата обично е двојно поголема, а многу темните може прво да треба да се избледат со ласер на друго место."
      sq: "Mbulojmë tatuazhe të vjetra dhe shenja plagësh së paku dyvjeçare; dërgoni foto në dritë dite. I riu zakonisht është dy herë më i madh, dhe punët shumë të errëta mund të duan fillimisht zbehje me lazer diku tjetër."
      sr: "Prekrivamo stare tetovaže i ožiljke stare bar dve godine; pošaljite sliku na dnevnom svetlu. Nova je obično duplo veća, a veoma tamne možda prvo treba izbledeti laserom na drugom mestu."
  - topic: custom_design
    questions: ["Ќе ми нацртате ли дизајн?"]
    answers:
      en: "We draw from your idea or reference pictures at no charge, with two rounds of changes. You get the sketch two days before the session. We don't copy other artists' tattoos line for line."
      he: "אנחנו מציירים לפי הרעיון או התמונות שלך בלי תשלום, כולל שני סבבי תיקונים. הסקיצה נשלחת יומיים לפני הסשן. לא מעתיקים אחד לאחד קעקועים של אמנים אחרים."
      mk: "Цртаме по ваша идеја или слики бесплатно, со два круга измени. Скицата ја добивате два дена пред сесијата. Не копираме туѓи тетоважи линија по линија."
      sq: "Vizatojmë falas sipas idesë ose fotove tuaja, me dy raunde ndryshimesh. Skicën e merrni dy ditë para seancës. Nuk i kopjojmë pikë për pikë tatuazhet e artistëve të tjerë."
      sr: "Crtamo po vašoj ideji ili slikama besplatno, uz dva kruga izmena. Skicu dobijate dva dana pre sesije. Ne kopiramo tuđe tetovaže liniju po liniju."
  - topic: pain
    questions: ["Does it hurt?"]
    answers:
      en: "Ribs, feet and the spine hurt most; the outer arm and thigh least. You can take a break whenever you like. We have numbing cream for 500 denars; please don't put on your own."
      he: "הכי כואב בצלעות, בכפות הרגליים ובעמוד השדרה; הכי פחות בזרוע החיצונית ובירך. אפשר לעצור להפסקה מתי שרוצים. יש לנו משחת אלחוש ב-500 דינר; נא לא למרוח משחה משלכם."
      mk: "Најмногу боли на ребра, стапала и 'рбет, најмалку на надворешната страна од раката и бутот. Пауза може кога сакате. Имаме анестетичка крема за 500 денари; не мачкајте своја."
      sq: "Më shumë dhemb në brinjë, shputa dhe shtyllë kurrizore; më pak në krahun e jashtëm dhe kofshë. Pushim mund të bëni kur të doni. Kemi krem mpirës për 500 denarë; mos vini tuajin."
      sr: "Najviše boli na rebrima, stopalima i kičmi, najmanje na spoljnoj strani ruke i butini. Pauzu možete kad god želite. Imamo anestetičku kremu za 500 denara; ne mažite svoju."
  - topic: work_we_refuse
    answers:
      en: "We never tattoo faces, the inside of the lip or hate symbols. Neck and hands only for people who already have several visible tattoos."
      he: "אנחנו אף פעם לא מקעקעים פנים, את פנים השפה או סמלי שנאה. צוואר וכפות ידיים רק למי שכבר יש לו כמה קעקועים גלויים."
      mk: "Никогаш не тетовираме лице, внатрешна страна на усна или симболи на омраза. Врат и шаки само на луѓе што веќе имаат неколку видливи тетоважи."
      sq: "Nuk bëjmë kurrë tatuazhe në fytyrë, brenda buzës apo simbole urrejtjeje. Në qafë dhe duar vetëm për ata që kanë tashmë disa tatuazhe të dukshme."
      sr: "Nikada ne tetoviramo lice, unutrašnju stranu usne ni simbole mržnje. Vrat i šake samo onima koji već imaju nekoliko vidljivih tetovaža."
