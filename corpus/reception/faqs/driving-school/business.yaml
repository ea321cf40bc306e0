# Everything here is invented.
name: Zelen Bran Driving School
timezone: Europe/Skopje
faq:
  - topic: prices
    questions: ["How much is the course?", "Колку чини обуката?"]
    answers:
      en: "The full category B course is 32,000 denars, with theory and 36 driving lessons. An extra lesson is 800 and the motorcycle course is 18,000. State exam fees, 5,500 in total, are paid separately."
      he: "קורס מלא לדרגה B עולה 32,000 דינר, כולל תאוריה ו-36 שיעורי נהיגה. שיעור נוסף עולה 800 וקורס אופנוע 18,000. אגרות המבחנים, 5,500 בסך הכול, משולמות בנפרד."
      mk: "Целата обука за Б категорија е 32.000 денари, со теорија и 36 часа возење. Дополнителен час е 800, а обуката за мотор 18.000. Таксите за испитите, вкупно 5.500, се плаќаат посебно."
      sq: "Kursi i plotë për kategorinë B është 32.000 denarë, me teori dhe 36 orë vozitje. Ora shtesë është 800, kursi për motor 18.000. Taksat e provimeve, gjithsej 5.500, paguhen veç."
      sr: "Cela obuka za B kategoriju je 32.000 denara, sa teorijom i 36 časova vožnje. Dodatni čas je 800, a obuka za motor 18.000. Takse za ispite, ukupno 5.500, plaćaju se posebno."
  - topic: payment
    questions: ["Can I pay in instalments?"]
    answers:
      en: "Pay by cash, card or transfer at the office, never to the instructor. You can pay 8,000 on enrolment and the rest in four monthly instalments, all settled before the city test."
      he: "משלמים במשרד במזומן, בכרטיס או בהעברה, אף פעם לא למורה. אפשר לשלם 8,000 בהרשמה ואת השאר בארבעה תשלומים חודשיים, והכול צריך להיסגר לפני הטסט."
      mk: "Се плаќа во канцеларија, во готово, со картичка или на сметка, никогаш кај инструкторот. Може 8.000 при упис и остатокот на четири месечни рати, сè подмирено пред градското."
      sq: "Paguhet në zyrë me para në dorë, kartelë ose transfer, kurrë te instruktori. Mund të jepni 8.000 në regjistrim dhe pjesën tjetër në katër këste mujore, të gjitha para provimit në qytet."
      sr: "Plaća se u kancelariji, gotovinom, karticom ili na račun, nikad instruktoru. Može 8.000 pri upisu i ostatak na četiri mesečne rate, sve izmireno pre gradske vožnje."
  - topic: location
    questions: ["Where are you?"]
    answers:
      en: "The office and classroom are at Brezova 42 in Aerodrom, behind the green market; buses 5 and 15 stop outside. Our practice ground is in Lisiche, next to the tyre depot."
      he: "המשרד והכיתה נמצאים ברחוב ברזובה 42 בשכונת אארודרום, מאחורי השוק; קווים 5 ו-15 עוצרים בחוץ. מגרש האימונים בליסיצ'ה, ליד מחסן הצמיגים."
      mk: "Канцеларијата и училницата се на Брезова 42 во Аеродром, зад зеленото пазарче; автобусите 5 и 15 застануваат пред нас. Полигонот е во Лисиче, до складот за гуми."
      sq: "Zyra dhe klasa janë në Brezova 42 në Aerodrom, pas tregut të gjelbër; autobusët 5 dhe 15 ndalen përpara. Poligoni është në Lisiçe, pranë depos së gomave."
      sr: "Kancelarija i učionica su u Brezovoj 42 u Aerodromu, iza zelene pijace; autobusi 5 i 15 staju ispred. Poligon je u Lisiču, pored skladišta guma."
  - topic: enrolment_documents
    questions: ["What do I need to enrol?"]
    answers:
      en: "To enrol bring an ID card, two photos and your primary or secondary school certificate. Foreigners need a passport and a residence permit valid for at least six months."
      he: "להרשמה מביאים תעודת זהות, שתי תמונות ותעודת סיום יסודי או תיכון. אזרחים זרים צריכים דרכון ואישור שהייה בתוקף לחצי שנה לפחות."
      mk: "За упис донесете лична карта, две слики и свидетелство од основно или средно. Странците треба да имаат пасош и дозвола за престој што важи барем шест месеци."
      sq: "Për regjistrim sillni letërnjoftimin, dy fotografi dhe dëftesën e shkollës fillore ose të mesme. Të huajve u duhet pasaporta dhe leje qëndrimi e vlefshme së paku gjashtë muaj."
      sr: "Za upis donesite ličnu kartu, dve slike i svedočanstvo iz osnovne ili srednje škole. Strancima treba pasoš i boravišna dozvola koja važi bar šest meseci."
  - topic: cancellation
    answers:
      en: "Cancel a lesson by 18:00 the day before or it counts as driven; with a doctor's note we don't count it. If you are late the instructor waits 15 minutes."
      he: "מבטלים שיעור עד 18:00 ביום שלפני, אחרת הוא נספר; עם אישור רופא לא נספור אותו. אם מאחרים, המורה מחכה 15 דקות."
      mk: "Часот откажете го до 18:00 претходниот ден, инаку се смета за извозен; со потврда од лекар не го сметаме. Ако доцните, инструкторот чека 15 минути."
      sq: "Anulojeni orën deri në 18:00 një ditë më parë, përndryshe llogaritet e mbajtur; me vërtetim mjeku nuk e llogarisim. Nëse vonoheni, instruktori pret 15 minuta."
      sr: "Čas otkažite do 18:00 prethodnog dana, inače se računa kao odvožen; uz potvrdu lekara ga ne računamo. Ako kasnite, instruktor čeka 15 minuta."
  - topic: discounts
    questions: ["Any discounts?"]
    answers:
      en: "Pupils and students get 10% off with a student card. Two people who enrol together get 2,000 denars off each. Discounts can't be combined."
      he: "תלמידים וסטודנטים מקבלים 10% הנחה בהצגת תעודה. שניים שנרשמים יחד מקבלים 2,000 דינר הנחה כל אחד. אין כפל הנחות."
      mk: "Ученици и студенти имаат 10% попуст со индекс или ученичка легитимација. Двајца што ќе се запишат заедно добиваат по 2.000 денари попуст. Попустите не се собираат."
      sq: "Nxënësit dhe studentët kanë 10% zbritje me indeks ose kartë nxënësi. Dy veta që regjistrohen bashkë marrin nga 2.000 denarë zbritje. Zbritjet nuk bashkohen."
      sr: "Đaci i studenti imaju 10% popusta uz indeks ili đačku knjižicu. Dvoje koji se upišu zajedno dobijaju po 2.000 denara popusta. Popusti se ne sabiraju."
  - topic: age_limit
    questions: ["How old do I have to be?"]
    answers:
      en: "You can start at 17 with a parent's signature and take the driving test once you turn 18. There is no upper age limit."
      he: "אפשר להתחיל בגיל 17 עם חתימת הורה ולגשת לטסט מגיל 18. אין גיל מקסימלי."
      mk: "Може да почнете на 17 години со потпис од родител, а возење да полагате кога ќе наполните 18. Горна граница нема."
      sq: "Mund të filloni në moshën 17 me nënshkrimin e prindit dhe ta jepni provimin e vozitjes kur t'i mbushni 18. Nuk ka kufi të sipërm moshe."
      sr: "Možete početi sa 17 uz potpis roditelja, a vožnju polagati kad napunite 18. Gornje granice nema."
  - topic: course_length
    answers:
      en: "The course takes about ten weeks, or five on the intensive track. A driving lesson lasts 45 minutes and you can do at most two a day."
      he: "הקורס נמשך כעשרה שבועות, או חמישה במסלול המזורז. שיעור נהיגה נמשך 45 דקות ואפשר לעשות עד שניים ביום."
      mk: "Обуката трае околу десет недели, или пет ако е забрзана. Еден час возење е 45 минути и може најмногу два дневно."
      sq: "Kursi zgjat rreth dhjetë javë, ose pesë në programin intensiv. Një orë vozitje zgjat 45 minuta dhe mund të bëni më së shumti dy në ditë."
      sr: "Obuka traje oko deset nedelja, ili pet ako je ubrzana. Čas vožnje traje 45 minuta i može najviše dva dnevno."
  - topic: cars
    questions: ["What cars do you use?", "יש רכב אוטומטי?"]
    answers:
      en: "We teach in manual Clios and one automatic Yaris, all with dual controls and air conditioning. You take the test in the car you learned in; passing in the automatic licenses you for automatics only."
      he: "מלמדים על רנו קליאו ידניות ועל יאריס אוטומטית אחת, כולן עם דוושות כפולות ומזגן. ניגשים לטסט ברכב שלמדתם עליו; מי שעובר על אוטומט מקבל רישיון לאוטומט בלבד."
      mk: "Учиме на Клио со рачен менувач и еден Јарис автоматик, сите со дупли команди и клима. Полагате со возилото на кое сте учеле; ако положите на автоматик, дозволата важи само за автоматик."
      sq: "Mësojmë me Clio manuale dhe një Yaris automatik, të gjitha me komanda të dyfishta dhe klimë. Provimin e jepni me veturën ku keni mësuar; me automatik patenta vlen vetëm për automatik."
      sr: "Učimo na Kliju sa ručnim menjačem i jednom Jarisu automatiku, svi imaju duple komande i klimu. Polažete autom na kom ste učili; ako položite na automatiku, dozvola važi samo za automatik."
  - topic: pickup
    questions: ["Can the instructor pick me up?"]
    answers:
      en: "Pickup from home, school or work is free in Aerodrom, Centar and Kisela Voda, and 150 denars elsewhere in Skopje. The lesson can end at a different address."
      he: "איסוף מהבית, מהלימודים או מהעבודה הוא בחינם באארודרום, במרכז ובקיסלה וודה, ו-150 דינר בשאר סקופיה. אפשר לסיים את השיעור בכתובת אחרת."
      mk: "Земање од дома, училиште или работа е бесплатно во Аеродром, Центар и Кисела Вода, а 150 денари на друго место во Скопје. Часот може да заврши на друга адреса."
      sq: "Marrja nga shtëpia, shkolla ose puna është falas në Aerodrom, Qendër dhe Kisella Vodë, dhe 150 denarë gjetiu në Shkup. Ora mund të mbarojë në adresë tjetër."
      sr: "Dolazak po vas kući, u školu ili na posao besplatan je u Aerodromu, Centru i Kiseloj Vodi, a 150 denara drugde u Skoplju. Čas može da se završi na drugoj adresi."
  - topic: medical_certificate
    questions: ["Do I need a medical?"]
    answers:
      en: "You need a medical certificate before your first drive. The clinic next door does the eye and psychological tests in an hour for 1,500 denars. Glasses or lenses are no obstacle; bring them along."
      he: "צריך אישור רפואי לפני הנסיעה הראשונה. המרפאה הסמוכה עושה בדיקת ראייה ומבחן פסיכולוגי תוך שעה ב-1,500 דינר. משקפיים או עדשות הם לא בעיה; הביאו אותם."
      mk: "Лекарско уверение треба пред првото возење. Ординацијата до нас прави очен преглед и психотест за еден час, за 1.500 денари. Очила или леќи не се пречка; понесете ги."
      sq: "Certifikata mjekësore duhet para vozitjes së parë. Ordinanca ngjitur e bën kontrollin e syve dhe psikotestin për një orë, për 1.500 denarë. Syzet ose lentet s'janë pengesë; merrini me vete."
      sr: "Lekarsko uverenje treba pre prve vožnje. Ordinacija pored nas radi očni pregled i psihotest za sat vremena, za 1.500 denara. Naočare ili sočiva nisu prepreka; ponesite ih."
  - topic: theory_test
    questions: ["What is the theory test like?"]
    answers:
      en: "The theory test is 40 questions on a computer, and you need 90% to pass. You can take it in Macedonian, Albanian or English and practise on our free app."
      he: "מבחן התאוריה הוא 40 שאלות במחשב, וצריך 90% כדי לעבור. אפשר להיבחן במקדונית, באלבנית או באנגלית ולתרגל באפליקציה החינמית שלנו."
      mk: "Теоретскиот испит има 40 прашања на компјутер и треба 90% за да положите. Се полага на македонски, албански или англиски, а вежбате на нашата бесплатна апликација."
      sq: "Testi i teorisë ka 40 pyetje në kompjuter dhe duhen 90% për të kaluar. Jepet në maqedonisht, shqip ose anglisht, dhe ushtroni në aplikacionin tonë falas."
      sr: "Teorijski ispit ima 40 pitanja na računaru i treba 90% za prolaz. Polaže se na makedonskom, albanskom ili engleskom, a vežbate u našoj besplatnoj aplikaciji."
  - topic: failed_driving_test
    answers:
      en: "If you fail the driving test you can retake it after seven days, as many times as you need. Each retake costs 2,200 denars and requires two extra lessons first. Your theory pass stays valid for a year."
      he: "מי שנכשל בטסט יכול לגשת שוב אחרי שבעה ימים, בלי הגבלת פעמים. כל טסט חוזר עולה 2,200 דינר ומחייב שני שיעורים נוספים לפניו. התאוריה נשארת בתוקף שנה."
      mk: "Ако паднете на возење, може повторно по седум дена, колку пати треба. Секое повторно полагање е 2.200 денари и бара два дополнителни часа. Положената теорија важи една година."
      sq: "Nëse rrëzoheni në vozitje, hyni përsëri pas shtatë ditësh, sa herë të duhet. Çdo përsëritje kushton 2.200 denarë dhe kërkon dy orë shtesë. Teoria e kaluar vlen një vit."
      sr: "Ako padnete vožnju, možete ponovo posle sedam dana, koliko god puta treba. Svako ponovno polaganje je 2.200 denara i traži dva dodatna časa. Položena teorija važi godinu dana."
  - topic: switching_schools
    questions: ["Can I transfer from another driving school?"]
    answers:
      en: "Bring your training record from the old school and we credit every lesson stamped in it. We do the transfer paperwork free of charge and start with one assessment drive."
      he: "הביאו את כרטיס התלמיד מבית הספר הקודם ונכיר בכל שיעור שחתום בו. את ניירת המעבר אנחנו עושים בחינם, ומתחילים בנסיעת הערכה אחת."
      mk: "Донесете го картонот од старата автошкола и ви го признаваме секој заверен час. Префрлањето го средуваме бесплатно и почнуваме со едно возење за процена."
      sq: "Sillni kartonin nga autoshkolla e vjetër dhe jua njohim çdo orë të vulosur. Letrat e transferimit i bëjmë falas dhe fillojmë me një vozitje vlerësuese."
      sr: "Donesite karton iz stare auto-škole i priznajemo svaki overeni čas. Papire za prelazak sređujemo besplatno i počinjemo jednom vožnjom za procenu."
