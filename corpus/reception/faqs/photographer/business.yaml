# Everything here is invented.
name: Studio Meka Svetlina
timezone: Europe/Skopje
faq:
  - topic: prices
    questions: ["How much is a photo session?", "What are your rates?"]
    answers:
      en: "A one-hour portrait or family session is 4,500 denars with 20 edited photos; each extra photo is 150. A business headshot is 1,800, a christening 9,000 and a full wedding day 42,000."
      he: "שעת צילומי פורטרט או משפחה עולה 4,500 דינר וכוללת 20 תמונות ערוכות; כל תמונה נוספת 150. תמונת תדמית 1,800, טבילה 9,000 ויום חתונה מלא 42,000."
      mk: "Портретна или семејна сесија од еден час е 4.500 денари со 20 обработени фотографии; секоја дополнителна е 150. Бизнис портрет е 1.800, крштевка 9.000, а цел свадбен ден 42.000."
      sq: "Një seancë njëorëshe portreti ose familjare kushton 4.500 denarë me 20 foto të përpunuara; çdo foto shtesë 150. Portreti për biznes 1.800, pagëzimi 9.000 dhe dita e plotë e dasmës 42.000."
      sr: "Portretno ili porodično fotografisanje od sat vremena je 4.500 denara sa 20 obrađenih slika; svaka dodatna je 150. Poslovni portret je 1.800, krštenje 9.000, a ceo dan venčanja 42.000."
  - topic: payment_and_deposit
    questions: ["Do I have to pay a deposit?"]
    answers:
      en: "A 30% deposit holds your date and the rest is due on the day of the shoot. I take cash, bank transfer, or PayPal from abroad, but I have no card terminal."
      he: "מקדמה של 30% שומרת את התאריך, והיתרה משולמת ביום הצילום. אפשר במזומן, בהעברה בנקאית או בפייפאל מחו״ל, אבל אין לי מסוף אשראי."
      mk: "Датумот се резервира со капар од 30%, а остатокот се плаќа на денот на сликањето. Примам готово, уплата на сметка или PayPal од странство, но немам терминал за картички."
      sq: "Data rezervohet me 30% kapar dhe pjesa tjetër paguhet ditën e fotografimit. Pranoj para në dorë, transfer bankar ose PayPal nga jashtë, por nuk kam terminal për kartela."
      sr: "Datum se rezerviše kaparom od 30%, a ostatak se plaća na dan slikanja. Primam gotovinu, uplatu na račun ili PayPal iz inostranstva, ali nemam terminal za kartice."
  - topic: studio_location
    questions: ["Where is the studio?"]
    answers:
      en: "The studio is at Kostenova 31 in Debar Maalo, above the bakery; ring bell 6. It is on the second floor with no lift, so leave prams in the hall downstairs."
      he: "הסטודיו בקוסטנובה 31 בדבר מאלו, מעל המאפייה; צלצלו בפעמון 6. זו קומה שנייה בלי מעלית, אז עגלות משאירים בכניסה למטה."
      mk: "Студиото е на Костенова 31 во Дебар Маало, над пекарата; ѕвонете на број 6. На втор кат е, без лифт, па количките оставете ги долу во влезот."
      sq: "Studioja është në Kostenova 31 në Debar Maallo, mbi furrë; bjerini ziles 6. Është në katin e dytë pa ashensor, prandaj karrocat lërini poshtë në hyrje."
      sr: "Studio je u Kostenovoj 31 u Debar Maalu, iznad pekare; zvonite na broj 6. Na drugom spratu je, bez lifta, pa kolica ostavite dole u ulazu."
  - topic: cancellation
    questions: ["What if I need to cancel?"]
    answers:
      en: "Cancel at least seven days before a session, or 90 before a wedding, and I return the whole deposit; later than that I keep it. If someone is ill, we move the date once for free."
      he: "בביטול לפחות שבעה ימים לפני צילומים, או 90 יום לפני חתונה, כל המקדמה חוזרת; אחרי זה היא נשארת אצלי. אם מישהו חולה, מזיזים את התאריך פעם אחת בחינם."
      mk: "Ако откажете најмалку седум дена пред сесија или 90 пред свадба, го враќам целиот капар; подоцна го задржувам. Ако некој е болен, еднаш го поместуваме датумот бесплатно."
      sq: "Nëse anuloni të paktën shtatë ditë para seancës ose 90 para dasmës, e kthej gjithë kaparin; më vonë e mbaj. Nëse dikush sëmuret, e shtyjmë datën një herë falas."
      sr: "Ako otkažete najmanje sedam dana pre slikanja ili 90 pre venčanja, vraćam celu kaparu; kasnije je zadržavam. Ako je neko bolestan, jednom besplatno pomeramo datum."
  - topic: photo_delivery
    questions: ["When will I get my photos?"]
    answers:
      en: "Sessions are ready in ten days and weddings in six weeks, with five previews within 48 hours. You download them in full resolution from a private online gallery that stays up for a year."
      he: "צילומים רגילים מוכנים תוך עשרה ימים וחתונות תוך שישה שבועות, עם חמש תמונות טעימה תוך 48 שעות. מורידים ברזולוציה מלאה מגלריה פרטית שנשארת פתוחה שנה."
      mk: "Сесиите се готови за десет дена, а свадбите за шест недели, со пет први слики во рок од 48 часа. Ги симнувате во полна резолуција од приватна онлајн галерија што стои една година."
      sq: "Seancat janë gati për dhjetë ditë, dasmat për gjashtë javë, me pesë foto të para brenda 48 orësh. I shkarkoni me rezolucion të plotë nga një galeri private online që rri hapur një vit."
      sr: "Obična slikanja su gotova za deset dana, a venčanja za šest nedelja, uz pet prvih slika u roku od 48 sati. Skidate ih u punoj rezoluciji iz privatne onlajn galerije koja stoji godinu dana."
  - topic: travel
    questions: ["Do you travel outside Skopje?"]
    answers:
      en: "Within Skopje I come to you at no charge. Elsewhere in the country, and in Kosovo, Serbia and Albania, it is 15 denars a kilometre, plus a room if we finish after midnight."
      he: "בתוך סקופיה אני מגיעה בלי תוספת. בשאר המדינה, וגם בקוסובו, בסרביה ובאלבניה, זה 15 דינר לקילומטר, ועוד לינה אם מסיימים אחרי חצות."
      mk: "Во Скопје доаѓам без доплата. Низ државата, како и во Косово, Србија и Албанија, патот е 15 денари по километар, плус ноќевање ако завршиме по полноќ."
      sq: "Brenda Shkupit vij pa pagesë shtesë. Në pjesën tjetër të vendit, si dhe në Kosovë, Serbi e Shqipëri, rruga kushton 15 denarë kilometri, plus fjetja nëse mbarojmë pas mesnate."
      sr: "Po Skoplju dolazim bez doplate. Drugde u zemlji, kao i na Kosovu, u Srbiji i Albaniji, put je 15 denara po kilometru, plus noćenje ako završimo posle ponoći."
  - topic: gift_cards
    answers:
      en: "You can give any session as a gift card, in an envelope with your own message or by email the same day. It is valid for 12 months, and whoever gets it chooses the date."
      he: "אפשר לתת כל סוג צילומים כשובר מתנה, במעטפה עם ברכה אישית או במייל באותו יום. השובר תקף ל-12 חודשים, ומי שמקבל אותו בוחר תאריך."
      mk: "Секоја сесија може да ја подарите како ваучер, во плик со ваша порака или по мејл истиот ден. Важи 12 месеци, а датумот го бира тој што ќе го добие."
      sq: "Çdo seancë mund ta dhuroni si kupon, në zarf me urimin tuaj ose me email po atë ditë. Vlen 12 muaj dhe datën e zgjedh ai që e merr."
      sr: "Svako fotografisanje možete pokloniti kao vaučer, u koverti sa vašom porukom ili mejlom istog dana. Važi 12 meseci, a datum bira onaj ko ga dobije."
  - topic: what_to_wear
    questions: ["What should we wear?", "מה ללבוש לצילומים?"]
    answers:
      en: "Plain, soft colours work best; avoid big logos and thin stripes. Bring up to three outfits, as there is a changing room and an iron. I also lend maternity dresses, sizes S to XL, free."
      he: "צבעים חלקים ורכים מצטלמים הכי טוב; בלי לוגואים גדולים ופסים דקים. הביאו עד שלוש תלבושות, יש חדר הלבשה ומגהץ. אני גם משאילה בחינם שמלות הריון במידות S עד XL."
      mk: "Најдобри се еднобојни, нежни тонови; избегнувајте големи логоа и тенки риги. Понесете до три комбинации, има соблекувална и пегла. Бесплатно позајмувам и фустани за трудници од S до XL."
      sq: "Ngjyrat e buta e të njëtrajtshme dalin më mirë; shmangni logot e mëdha dhe vijat e holla. Sillni deri në tri veshje, ka dhomë ndërrimi dhe hekur. Jap falas edhe fustane shtatzënie nga S deri XL."
      sr: "Najbolje izgledaju jednobojni, blagi tonovi; izbegavajte velike logoe i tanke pruge. Ponesite do tri kombinacije, tu su svlačionica i pegla. Besplatno pozajmljujem i trudničke haljine od S do XL."
  - topic: raw_files
    questions: ["Can I have the RAW files?"]
    answers:
      en: "I don't give out or sell RAW files or unedited shots, only finished JPEGs. The originals are deleted three months after delivery."
      he: "אני לא מוסרת ולא מוכרת קובצי RAW או תמונות לא ערוכות, רק JPEG מוגמרים. קובצי המקור נמחקים שלושה חודשים אחרי המסירה."
      mk: "Не давам и не продавам RAW датотеки ни необработени снимки, само готови JPEG. Оригиналите ги бришам три месеци по испораката."
      sq: "Nuk jap e nuk shes skedarë RAW apo foto të papërpunuara, vetëm JPEG të përfunduara. Origjinalet fshihen tre muaj pas dorëzimit."
      sr: "Ne dajem i ne prodajem RAW fajlove ni neobrađene snimke, samo gotove JPEG. Originale brišem tri meseca posle isporuke."
  - topic: retouching
    questions: ["Do you retouch the photos?"]
    answers:
      en: "Colour correction and removing spots or dark circles are included, with one free round of changes. Bigger edits, such as slimming, removing a person or changing the background, are 400 denars a photo."
      he: "תיקון צבע והסרת פצעונים או עיגולים שחורים כלולים, עם סבב תיקונים אחד בחינם. עריכה גדולה יותר, כמו הרזיה, מחיקת אדם או החלפת רקע, עולה 400 דינר לתמונה."
      mk: "Корекција на бои и тргање мозолчиња или подочници се вклучени, со еден бесплатен круг измени. Поголеми зафати, како слабеење, бришење човек или менување позадина, се 400 денари по слика."
      sq: "Korrigjimi i ngjyrave dhe heqja e puçrrave a rrathëve të syve përfshihen, me një raund ndryshimesh falas. Ndërhyrjet më të mëdha, si hollimi, heqja e një personi ose ndërrimi i sfondit, kushtojnë 400 denarë për foto."
      sr: "Korekcija boja i uklanjanje bubuljica ili podočnjaka su uključeni, uz jedan besplatan krug izmena. Veći zahvati, kao stanjivanje, brisanje osobe ili promena pozadine, koštaju 400 denara po slici."
  - topic: bad_weather
    answers:
      en: "For outdoor shoots we check the forecast the evening before. In rain or strong wind we move into the studio or pick another day at no cost. Cloud is no reason to postpone; the light is softer."
      he: "לצילומי חוץ בודקים את התחזית בערב שלפני. בגשם או ברוח חזקה עוברים לסטודיו או בוחרים יום אחר בלי תשלום. עננים הם לא סיבה לדחות, האור אפילו רך יותר."
      mk: "За сликање надвор ја проверуваме прогнозата вечерта пред тоа. При дожд или силен ветер одиме во студио или бираме друг ден без доплата. Облаците не се причина за одложување, светлото е помеко."
      sq: "Për fotografim jashtë e shohim parashikimin një mbrëmje më parë. Me shi ose erë të fortë kalojmë në studio ose zgjedhim ditë tjetër pa pagesë. Retë nuk janë arsye për shtyrje; drita është më e butë."
      sr: "Za slikanje napolju prognozu proveravamo veče pre. Po kiši ili jakom vetru prelazimo u studio ili biramo drugi dan bez doplate. Oblaci nisu razlog za odlaganje, svetlo je mekše."
  - topic: publishing_and_rights
    questions: ["Will you post my photos online?"]
    answers:
      en: "I publish nothing without your written consent, which you can withdraw at any time, and I never show children's faces. You may share your photos freely, no tag needed; using them in advertising needs a 3,000 denar licence."
      he: "אני לא מפרסמת כלום בלי הסכמה בכתב, שאפשר לבטל בכל רגע, ואף פעם לא מציגה פני ילדים. אתם רשאים לשתף חופשי, בלי חובת תיוג; שימוש בפרסומות דורש רישיון ב-3,000 דינר."
      mk: "Ништо не објавувам без ваша писмена согласност, која може да ја повлечете кога сакате, а детски лица никогаш не покажувам. Сликите слободно споделувајте ги, без тагирање; за реклами треба лиценца од 3.000 денари."
      sq: "Nuk publikoj asgjë pa pëlqimin tuaj me shkrim, që mund ta tërhiqni kurdo, dhe nuk i tregoj kurrë fytyrat e fëmijëve. Fotot ndajini lirisht, pa më etiketuar; për reklama duhet licencë prej 3.000 denarësh."
      sr: "Ništa ne objavljujem bez vaše pisane saglasnosti, koju uvek možete povući, a dečja lica nikad ne prikazujem. Slike slobodno delite, bez tagovanja; za reklame treba licenca od 3.000 denara."
  - topic: prints_and_albums
    questions: ["Can I order prints or an album?"]
    answers:
      en: "Prints are 30 denars at 13x18 and 250 at 30x40, matt or glossy, and a 50x70 canvas is 2,200. A 30-page album in linen or leather is 7,500 and takes three weeks."
      he: "הדפסה 13x18 עולה 30 דינר ו-30x40 עולה 250, מט או מבריק, וקנבס 50x70 עולה 2,200. אלבום של 30 עמודים בכריכת פשתן או עור עולה 7,500 ומוכן תוך שלושה שבועות."
      mk: "Печатена слика 13x18 е 30 денари, а 30x40 е 250, мат или сјајна; платно 50x70 е 2.200. Албум од 30 страници во лен или кожа е 7.500 и се чека три недели."
      sq: "Fotoja e shtypur 13x18 kushton 30 denarë, 30x40 kushton 250, mat ose me shkëlqim, kurse kanavaca 50x70 kushton 2.200. Albumi me 30 faqe, me kopertinë liri ose lëkure, kushton 7.500 dhe bëhet për tri javë."
      sr: "Štampana slika 13x18 je 30 denara, a 30x40 je 250, mat ili sjajna; platno 50x70 je 2.200. Album od 30 strana u lanu ili koži je 7.500 i čeka se tri nedelje."
  - topic: newborn_sessions
    questions: ["When is the best time for newborn photos?"]
    answers:
      en: "Newborns are best photographed at 5 to 14 days old, so tell me your due date while you are still pregnant. Allow three hours with feeding breaks. The room is kept at 27 degrees, and I provide wraps and props, washed after every baby."
      he: "ניובורן הכי טוב לצלם בגיל 5 עד 14 יום, אז עדכנו אותי בתאריך המשוער עוד בהריון. הקדישו שלוש שעות, כולל הפסקות האכלה. החדר מחומם ל-27 מעלות, והעיטופים והאביזרים עליי, מכובסים אחרי כל תינוק."
      mk: "Новороденчињата најдобро се сликаат од 5. до 14. ден, па кажете ми го терминот уште во бременоста. Сметајте три часа со паузи за хранење. Собата е на 27 степени, а повоите и реквизитите се мои и се перат по секое бебе."
      sq: "Të porsalindurit fotografohen më mirë nga dita e 5-të deri në të 14-tën, prandaj ma tregoni datën e lindjes që në shtatzëni. Llogaritni tri orë me pushime për ushqim. Dhoma mbahet në 27 gradë; mbështjellëset dhe rekuizitat i kam unë dhe lahen pas çdo foshnjeje."
      sr: "Novorođenčad se najbolje slikaju od 5. do 14. dana, pa mi javite termin još u trudnoći. Računajte tri sata sa pauzama za hranjenje. Soba je na 27 stepeni, a povoji i rekviziti su moji i peru se posle svake bebe."
