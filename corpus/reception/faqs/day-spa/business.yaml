# Everything here is invented.
name: Tivka Voda Day Spa
timezone: Europe/Skopje
faq:
  - topic: prices
    questions: ["How much does it cost?"]
    answers:
      en: "Three hours in the pool and saunas cost 1,100 denars, the whole day 1,700. A one-hour massage is 2,200 and a facial 2,500; either includes two hours in the spa."
      he: "שלוש שעות בבריכה ובסאונות עולות 1,100 דינר, יום שלם 1,700. עיסוי של שעה 2,200 וטיפול פנים 2,500; כל אחד מהם כולל שעתיים בספא."
      mk: "Три часа базен и сауни чинат 1.100 денари, цел ден 1.700. Масажа од еден час е 2.200, третман на лице 2.500; со двете се вклучени два часа спа."
      sq: "Tri orë në pishinë dhe sauna kushtojnë 1.100 denarë, gjithë dita 1.700. Masazhi njëorësh është 2.200 dhe trajtimi i fytyrës 2.500; secili përfshin dy orë spa."
      sr: "Tri sata bazena i sauna koštaju 1.100 denara, ceo dan 1.700. Masaža od sat vremena je 2.200, tretman lica 2.500; uz oba idu dva sata spa."
  - topic: payment
    answers:
      en: "You pay on the way out, in cash or by any card, including Amex; whatever you order inside goes on your wristband. We accept euro notes and issue company invoices."
      he: "משלמים ביציאה, במזומן או בכל כרטיס כולל אמקס; כל מה שמזמינים בפנים נרשם על הצמיד. מקבלים שטרות יורו ומוציאים חשבונית לחברות."
      mk: "Плаќате на излез, во готово или со која било картичка, вклучително Amex; сè што нарачувате внатре се бележи на нараквицата. Примаме евра во банкноти и издаваме фактури за фирми."
      sq: "Paguani në dalje, kesh ose me çdo kartë, edhe Amex; çfarë porosisni brenda shënohet në byzylyk. Pranojmë kartëmonedha euro dhe lëshojmë fatura për firma."
      sr: "Plaćate na izlazu, gotovinom ili bilo kojom karticom, uključujući Amex; sve što naručite unutra beleži se na narukvici. Primamo evre u novčanicama i izdajemo fakture firmama."
  - topic: getting_here
    questions: ["How do I get to you?", "Is there parking?"]
    answers:
      en: "We are at Borova Padina 3 on the Vodno road, ten minutes from the centre; a taxi is about 250 denars and bus 25 stops at our gate. Parking in the yard is free."
      he: "אנחנו בבורובה פאדינה 3 בדרך לוודנו, עשר דקות מהמרכז; מונית עולה כ-250 דינר וקו 25 עוצר ליד השער. החניה בחצר בחינם."
      mk: "Сме на Борова Падина 3, на патот за Водно, десет минути од центар; такси е околу 250 денари, а автобусот 25 застанува пред портата. Паркингот во дворот е бесплатен."
      sq: "Jemi në Borova Padina 3, në rrugën për Vodno, dhjetë minuta nga qendra; taksia kushton rreth 250 denarë dhe autobusi 25 ndalet te porta. Parkimi në oborr është falas."
      sr: "Mi smo na adresi Borova Padina 3, na putu za Vodno, deset minuta od centra; taksi je oko 250 denara, a autobus 25 staje pred kapijom. Parking u dvorištu je besplatan."
  - topic: cancellation
    questions: ["Can I cancel for free?"]
    answers:
      en: "Treatments can be cancelled or moved free until 24 hours before; after that we charge half. With a doctor's note there is no charge."
      he: "אפשר לבטל או להזיז טיפול בחינם עד 24 שעות לפני; אחר כך נגבה חצי מחיר. עם אישור רופא אין חיוב."
      mk: "Третманите се откажуваат или поместуваат бесплатно до 24 часа претходно; потоа наплаќаме половина. Со лекарска потврда нема наплата."
      sq: "Trajtimet anulohen ose shtyhen falas deri 24 orë përpara; më pas paguani gjysmën. Me vërtetim mjeku nuk ka pagesë."
      sr: "Tretmani se otkazuju ili pomeraju besplatno do 24 sata ranije; posle toga naplaćujemo polovinu. Uz lekarsku potvrdu nema naplate."
  - topic: what_to_bring
    questions: ["What should I bring?"]
    answers:
      en: "Bring only a swimsuit; if you forget it we sell them for 700 denars. A robe, towel, slippers and locker are included, and the changing rooms have shampoo and hairdryers."
      he: "צריך להביא רק בגד ים; מי ששכח יכול לקנות אצלנו ב-700 דינר. חלוק, מגבת, כפכפים ולוקר כלולים, ובמלתחות יש שמפו ומייבשי שיער."
      mk: "Понесете само костим за капење; ако го заборавите, продаваме за 700 денари. Бањарка, крпа, папучи и шкафче се вклучени, а во соблекувалните има шампон и фенови."
      sq: "Merrni vetëm rrobat e banjës; nëse i harroni, i shesim për 700 denarë. Rrobdishani, peshqiri, pantoflat dhe dollapi përfshihen, dhe në zhveshtore ka shampo e tharëse flokësh."
      sr: "Ponesite samo kupaći; ako ga zaboravite, prodajemo ih za 700 denara. Bademantil, peškir, papuče i ormarić su uključeni, a u svlačionicama ima šampona i fenova."
  - topic: age_limit
    answers:
      en: "The spa is for ages 16 and up, and under-18s need an adult with them. The exception is Sunday until noon, when children from 5 may use the pool with a parent."
      he: "הכניסה מגיל 16, ועד גיל 18 בליווי מבוגר. יוצא הדופן הוא יום ראשון עד הצהריים, אז ילדים מגיל 5 יכולים להיכנס לבריכה עם הורה."
      mk: "Спа центарот е за над 16 години, а до 18 со возрасен придружник. Исклучок е недела до пладне, кога деца од 5 години може во базен со родител."
      sq: "Hyrja është nga mosha 16 vjeç, dhe nën 18 me një të rritur. Përjashtim bën e diela deri në mesditë, kur fëmijët nga 5 vjeç hyjnë në pishinë me prind."
      sr: "Ulaz je od 16 godina, a do 18 uz odraslu osobu. Izuzetak je nedelja do podneva, kada deca od 5 godina mogu u bazen sa roditeljem."
  - topic: gift_vouchers
    questions: ["Do you have gift vouchers?"]
    answers:
      en: "Vouchers are for an amount or a treatment, last a year and can be passed to someone else. We deliver them boxed within Skopje for 150 denars. They cannot be exchanged for cash."
      he: "השוברים הם על סכום או על טיפול, תקפים לשנה וניתנים להעברה. משלוח בקופסה בתוך סקופיה עולה 150 דינר. אי אפשר להמיר אותם בכסף."
      mk: "Ваучерите се на износ или на третман, важат една година и може да се префрлат на друг. Ги доставуваме во кутија низ Скопје за 150 денари. Не се менуваат за пари."
      sq: "Kuponët janë për një shumë ose një trajtim, vlejnë një vit dhe mund t'i kalohen tjetërkujt. I dërgojmë në kuti brenda Shkupit për 150 denarë. Nuk këmbehen me para."
      sr: "Vaučeri glase na iznos ili tretman, važe godinu dana i mogu se preneti na drugoga. Dostavljamo ih u kutiji po Skoplju za 150 denara. Ne menjaju se za novac."
  - topic: accessibility
    answers:
      en: "Everything is on one level with no steps, and there is an accessible shower and toilet and a pool hoist. A disabled guest's carer comes in free."
      he: "הכול במפלס אחד בלי מדרגות, ויש מקלחת ושירותים נגישים ומנוף לבריכה. מלווה של אורח עם מוגבלות נכנס בחינם."
      mk: "Сè е на едно ниво без скали, има пристапен туш и тоалет и дигалка за базенот. Придружник на гостин со попреченост влегува бесплатно."
      sq: "Gjithçka është në një nivel pa shkallë, ka dush e tualet të përshtatur dhe ngritës për pishinën. Shoqëruesi i mysafirit me aftësi të kufizuara hyn falas."
      sr: "Sve je u jednom nivou bez stepenica, imamo prilagođen tuš i toalet i dizalicu za bazen. Pratilac gosta sa invaliditetom ulazi besplatno."
  - topic: pregnancy
    questions: ["Can I come if I'm pregnant?"]
    answers:
      en: "From week 14, with your doctor's approval, we offer a side-lying pregnancy massage and you may use the pool. Saunas and the hot tub are not allowed at any stage of pregnancy."
      he: "משבוע 14 ובאישור רופא אפשר לקבל עיסוי הריון בשכיבה על הצד ולהיכנס לבריכה. הסאונות והג'קוזי אסורים לאורך כל ההריון."
      mk: "Од 14. недела, со одобрение од лекар, нудиме масажа за трудници во лежење на страна и може во базен. Сауни и џакузи не се дозволени во целата бременост."
      sq: "Nga java e 14-të, me miratimin e mjekut, ofrojmë masazh për shtatzëna shtrirë anash dhe mund të përdorni pishinën. Saunat dhe xhakuzi nuk lejohen gjatë gjithë shtatzënisë."
      sr: "Od 14. nedelje, uz odobrenje lekara, nudimo trudničku masažu u ležanju na boku i možete u bazen. Saune i đakuzi nisu dozvoljeni tokom cele trudnoće."
  - topic: pool_and_temperatures
    questions: ["How warm is the pool?"]
    answers:
      en: "The indoor salt-water pool is 12 metres long, 1.4 deep and kept at 32°C. The hot tub is 37°C, the steam room 45°C and the Finnish sauna 90°C."
      he: "הבריכה המקורה היא של מי מלח, באורך 12 מטר ובעומק 1.4, ומחוממת ל-32 מעלות. הג'קוזי 37, חדר האדים 45 והסאונה הפינית 90."
      mk: "Затворениот базен со солена вода е долг 12 метри, длабок 1,4 и е на 32°C. Џакузито е 37°C, парната бања 45°C, финската сауна 90°C."
      sq: "Pishina e mbyllur me ujë të kripur është 12 metra e gjatë, 1,4 e thellë dhe mbahet në 32°C. Xhakuzi është 37°C, dhoma e avullit 45°C, sauna finlandeze 90°C."
      sr: "Zatvoreni bazen sa slanom vodom dug je 12 metara, dubok 1,4 i greje se na 32°C. Đakuzi je 37°C, parno kupatilo 45°C, finska sauna 90°C."
  - topic: women_only_and_dress
    answers:
      en: "Tuesdays are for women only; on other days everything is mixed. Swimwear is required everywhere, saunas included, and burkinis are welcome."
      he: "ימי שלישי לנשים בלבד; בשאר הימים הכול מעורב. חובה ללבוש בגד ים בכל מקום, גם בסאונות, ובורקיני מתקבל בברכה."
      mk: "Вторник е само за жени; другите денови сè е мешано. Костим за капење е задолжителен насекаде, и во сауните, а буркини е дозволено."
      sq: "E marta është vetëm për gra; ditët e tjera gjithçka është e përzier. Rrobat e banjës janë të detyrueshme kudo, edhe në sauna, dhe burkini lejohet."
      sr: "Utorak je samo za žene; ostalim danima sve je mešovito. Kupaći je obavezan svuda, i u saunama, a burkini je dozvoljen."
  - topic: private_suite
    questions: ["A keni spa privat për çifte?"]
    answers:
      en: "Our private suite has its own sauna and tub and costs 5,000 denars for two hours for a couple. Extra guests are 800 each, up to six people in all. Candles and rose petals are 600."
      he: "בסוויטה הפרטית יש סאונה וג'קוזי משלה, והיא עולה 5,000 דינר לשעתיים לזוג. כל אורח נוסף 800, עד שישה אנשים בסך הכול. נרות ועלי ורדים 600."
      mk: "Приватниот апартман има своја сауна и џакузи и чини 5.000 денари за два часа за пар. Секој дополнителен гостин е 800, најмногу шест лица вкупно. Свеќи и ливчиња од рози се 600."
      sq: "Suita private ka saunën dhe xhakuzin e vet dhe kushton 5.000 denarë për dy orë për çift. Çdo mysafir shtesë 800, deri në gjashtë veta gjithsej. Qirinjtë dhe petalet e trëndafilit 600."
      sr: "Privatni apartman ima svoju saunu i đakuzi i košta 5.000 denara za dva sata za par. Svaki dodatni gost je 800, najviše šest osoba ukupno. Sveće i latice ruža su 600."
  - topic: phones_and_quiet
    questions: ["Can I use my phone inside?"]
    answers:
      en: "Phones and laptops stay in the locker and photography is not allowed. Please keep your voice low; the rest room is fully silent. Books and e-readers are fine."
      he: "טלפונים ומחשבים נשארים בלוקר ואסור לצלם. נא לדבר בשקט; בחדר המנוחה שומרים על דממה. ספרים וקוראים אלקטרוניים מותרים."
      mk: "Телефоните и лаптопите остануваат во шкафчето и не е дозволено сликање. Зборувајте тивко; во собата за одмор е целосна тишина. Книги и е-читачи може."
      sq: "Telefonat dhe laptopët mbeten në dollap dhe fotografimi nuk lejohet. Flisni me zë të ulët; në dhomën e pushimit mbahet heshtje e plotë. Librat dhe lexuesit elektronikë lejohen."
      sr: "Telefoni i laptopovi ostaju u ormariću i fotografisanje nije dozvoljeno. Govorite tiho; u sobi za odmor je potpuna tišina. Knjige i e-čitači su u redu."
  - topic: food_and_drink
    answers:
      en: "Water, mountain tea and apples are free, and our bistro has salads and soups, including vegan and gluten-free ones. We serve no alcohol, and you may not bring your own food or drink."
      he: "מים, תה הרים ותפוחים בחינם, ובביסטרו יש סלטים ומרקים, גם טבעוניים וללא גלוטן. אנחנו לא מגישים אלכוהול, ואסור להכניס אוכל או שתייה מבחוץ."
      mk: "Вода, планински чај и јаболка се бесплатни, а бистрото има салати и супи, и вегански и без глутен. Не служиме алкохол и не смее да се внесува своја храна или пијалак."
      sq: "Uji, çaji i malit dhe mollët janë falas, dhe bistroja ka sallata e supa, edhe vegane e pa gluten. Nuk shërbejmë alkool dhe nuk lejohet ushqim a pije nga jashtë."
      sr: "Voda, planinski čaj i jabuke su besplatni, a bistro ima salate i supe, i veganske i bez glutena. Ne služimo alkohol i nije dozvoljeno unositi svoju hranu ili piće."
