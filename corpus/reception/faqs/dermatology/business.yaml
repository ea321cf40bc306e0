# Everything here is invented.
name: Derma Breza
timezone: Europe/Skopje
faq:
  - topic: prices
    questions: ["What are your prices?"]
    answers:
      en: "An examination is 2,000 denars and a follow-up within 30 days 1,000. Full-body mole mapping is 4,500, removing a mole 5,000 with the biopsy, freezing a wart 900 and a chemical peel 3,000."
      he: "בדיקה עולה 2,000 דנר וביקורת בתוך 30 יום 1,000. מיפוי שומות לכל הגוף 4,500, הסרת שומה 5,000 כולל ביופסיה, הקפאת יבלת 900 ופילינג כימי 3,000."
      mk: "Прегледот е 2.000 денари, а контрола во рок од 30 дена 1.000. Мапирање бенки на цело тело е 4.500, вадење бенка 5.000 со биопсијата, замрзнување брадавица 900, а хемиски пилинг 3.000."
      sq: "Vizita kushton 2.000 denarë, kontrolli brenda 30 ditëve 1.000. Hartëzimi i nishaneve në gjithë trupin është 4.500, heqja e nishanit 5.000 me biopsi, ngrirja e lythit 900 dhe pilingu kimik 3.000."
      sr: "Pregled je 2.000 denara, a kontrola u roku od 30 dana 1.000. Mapiranje mladeža celog tela je 4.500, uklanjanje mladeža 5.000 s biopsijom, zamrzavanje bradavice 900, a hemijski piling 3.000."
  - topic: payment
    questions: ["Do you take cards?"]
    answers:
      en: "Cash in denars or any card except American Express. Bills over 10,000 denars can be split into six interest-free instalments on a local credit card. We cannot take foreign currency, but there is an exchange office next door."
      he: "מזומן בדנרים או כל כרטיס חוץ מאמריקן אקספרס. סכום מעל 10,000 דנר אפשר לחלק לשישה תשלומים בלי ריבית בכרטיס אשראי מקומי. לא מקבלים מטבע זר, אבל יש צ׳יינג׳ בדלת ליד."
      mk: "Готовина во денари или која било картичка освен American Express. Сметки над 10.000 денари може на шест рати без камата со домашна кредитна картичка. Девизи не примаме, но до нас има менувачница."
      sq: "Para në dorë në denarë ose çdo kartelë përveç American Express. Faturat mbi 10.000 denarë ndahen në gjashtë këste pa kamatë me kartelë krediti vendore. Valutë të huaj nuk pranojmë, por ka këmbimore ngjitur."
      sr: "Gotovina u denarima ili bilo koja kartica osim American Express. Računi preko 10.000 denara mogu na šest rata bez kamate domaćom kreditnom karticom. Devize ne primamo, ali je menjačnica odmah do nas."
  - topic: getting_here
    questions: ["Where is the clinic?", "Is there parking?"]
    answers:
      en: "Brezova 41 in Debar Maalo, fourth floor, with a lift; press 12 on the intercom. We have no parking of our own, but the garage on the corner is 50 denars an hour."
      he: "רחוב ברזובה 41 בדבאר מאלו, קומה רביעית, יש מעלית; לחצו 12 באינטרקום. אין לנו חניה משלנו, אבל החניון בפינה עולה 50 דנר לשעה."
      mk: "Брезова 41 во Дебар Маало, четврти кат, со лифт; на интерфонот притиснете 12. Немаме свој паркинг, но гаражата на аголот е 50 денари од час."
      sq: "Rruga Brezova 41 në Debar Maalo, kati i katërt, me ashensor; shtypni 12 në interfon. Nuk kemi parking tonin, por garazha në qoshe kushton 50 denarë ora."
      sr: "Brezova 41 u Debar Maalu, četvrti sprat, ima lift; na interfonu pritisnite 12. Nemamo svoj parking, ali je garaža na uglu 50 denara na sat."
  - topic: insurance_referral
    answers:
      en: "We are private: no referral is needed and state insurance does not apply. We bill private insurers directly if they approve the visit beforehand. Cosmetic treatments are never covered."
      he: "אנחנו מרפאה פרטית: לא צריך הפניה והביטוח הממלכתי לא תקף. מול ביטוח פרטי אנחנו מתחשבנים ישירות אם אישר את הביקור מראש. טיפולים אסתטיים לא מכוסים."
      mk: "Приватна ординација сме: упат не треба и државното осигурување не важи. На приватните осигурители им фактурираме директно ако однапред го одобрат прегледот. Естетските третмани не се покриени."
      sq: "Jemi klinikë private: nuk duhet udhëzim dhe sigurimi shtetëror nuk vlen. Sigurimeve private u faturojmë drejtpërdrejt nëse e miratojnë vizitën më parë. Trajtimet estetike nuk mbulohen."
      sr: "Privatna smo ordinacija: uput ne treba i državno osiguranje ne važi. Privatnim osiguranjima fakturišemo direktno ako unapred odobre pregled. Estetski tretmani nisu pokriveni."
  - topic: deposit_cancellation
    questions: ["What is your cancellation policy?"]
    answers:
      en: "Laser and surgical appointments need a 1,000 denar deposit, which comes off the bill. It is refunded if you cancel at least 48 hours ahead; otherwise we keep it. Ordinary examinations need no deposit and can be cancelled free."
      he: "לתורי לייזר וכירורגיה נדרשת מקדמה של 1,000 דנר, שמתקזזת מהחשבון. היא מוחזרת בביטול 48 שעות מראש לפחות, ואחרת נשארת אצלנו. לבדיקה רגילה אין מקדמה והביטול חינם."
      mk: "За ласер и хируршки зафати се остава капар од 1.000 денари, кој се одбива од сметката. Го враќаме ако откажете барем 48 часа порано, инаку го задржуваме. За обичен преглед нема капар и откажувањето е бесплатно."
      sq: "Për lazer dhe ndërhyrje kirurgjike lihet kapar 1.000 denarë, që zbritet nga fatura. Kthehet nëse anuloni së paku 48 orë më parë, përndryshe e mbajmë. Vizitat e zakonshme janë pa kapar dhe anulohen falas."
      sr: "Za laser i hirurške zahvate ostavlja se kapara od 1.000 denara, koja se odbija od računa. Vraćamo je ako otkažete bar 48 sati ranije, inače je zadržavamo. Za običan pregled nema kapare i otkazivanje je besplatno."
  - topic: visit_preparation
    questions: ["How should I prepare for my examination?"]
    answers:
      en: "Come without make-up or nail polish and put no cream on that day. Bring earlier reports and a list or photos of the medicines and products you use. Arrive ten minutes early to fill in a form."
      he: "הגיעו בלי איפור ובלי לק, ואל תמרחו קרם באותו יום. הביאו סיכומים קודמים ורשימה או תמונות של התרופות והתכשירים שלכם. בואו עשר דקות לפני הזמן למילוי טופס."
      mk: "Дојдете без шминка и лак за нокти и тој ден не мачкајте крема. Понесете стари извештаи и список или слики од лековите и препаратите што ги користите. Стигнете десет минути порано за да пополните формулар."
      sq: "Ejani pa grim e pa llak thonjsh dhe mos vini krem atë ditë. Sillni raportet e vjetra dhe listën ose fotot e barnave e produkteve që përdorni. Arrini dhjetë minuta më herët për të plotësuar një formular."
      sr: "Dođite bez šminke i laka za nokte i tog dana ne mažite kremu. Ponesite stare izveštaje i spisak ili slike lekova i preparata koje koristite. Stignite deset minuta ranije da popunite formular."
  - topic: children
    questions: ["Do you see children?"]
    answers:
      en: "We see children of any age, newborns included. Anyone under 18 must come with a parent or legal guardian, and we do no cosmetic procedures on minors."
      he: "אנחנו מקבלים ילדים בכל גיל, גם תינוקות שרק נולדו. מתחת לגיל 18 חובה להגיע עם הורה או אפוטרופוס, ולא עושים טיפולים אסתטיים לקטינים."
      mk: "Прегледуваме деца од секоја возраст, и новороденчиња. Помладите од 18 мора да дојдат со родител или старател, а естетски процедури на малолетни не правиме."
      sq: "Vizitojmë fëmijë të çdo moshe, edhe të porsalindur. Nën 18 vjeç duhet të vijnë me prind ose kujdestar ligjor, dhe nuk bëjmë procedura estetike te të miturit."
      sr: "Pregledamo decu svih uzrasta, i novorođenčad. Mlađi od 18 moraju doći s roditeljem ili starateljem, a estetske procedure maloletnima ne radimo."
  - topic: online_consultation
    answers:
      en: "A 15-minute video consultation is 1,400 denars, paid in advance; send three sharp daylight photos beforehand. It suits acne, rashes and follow-ups. Moles must be seen in person, and we do not diagnose from photos sent in chat."
      he: "ייעוץ וידאו של 15 דקות עולה 1,400 דנר בתשלום מראש; שלחו לפני כן שלוש תמונות חדות באור יום. מתאים לאקנה, לפריחות ולביקורות. שומות חייבים לראות במרפאה, ולא מאבחנים לפי תמונות בצ׳אט."
      mk: "Видео консултација од 15 минути е 1.400 денари и се плаќа однапред; претходно пратете три јасни слики на дневна светлина. Погодна е за акни, осип и контроли. Бенки гледаме само во живо, а по слики во порака не поставуваме дијагноза."
      sq: "Konsulta me video prej 15 minutash kushton 1.400 denarë dhe paguhet paraprakisht; dërgoni më parë tri foto të qarta në dritë dite. Vlen për akne, skuqje dhe kontrolle. Nishanet shihen vetëm nga afër, dhe nuk japim diagnozë nga fotot në mesazh."
      sr: "Video konsultacija od 15 minuta je 1.400 denara i plaća se unapred; pre toga pošaljite tri oštre slike na dnevnom svetlu. Pogodna je za akne, osip i kontrole. Mladeže gledamo samo uživo, a po slikama u poruci ne dajemo dijagnozu."
  - topic: mole_mapping
    questions: ["How does mole mapping work?"]
    answers:
      en: "You undress to your underwear and we photograph the whole skin, then check each mole with a dermatoscope. It takes 45 minutes, does not hurt and uses no radiation. Repeat it yearly, or every six months if there is melanoma in the family."
      he: "נשארים בבגדים תחתונים, אנחנו מצלמים את כל העור ובודקים כל שומה בדרמטוסקופ. זה לוקח 45 דקות, לא כואב ובלי קרינה. חוזרים על זה פעם בשנה, או כל חצי שנה אם יש מלנומה במשפחה."
      mk: "Останувате во долна облека, ја фотографираме целата кожа и секоја бенка ја гледаме со дерматоскоп. Трае 45 минути, не боли и нема зрачење. Се повторува еднаш годишно, или на шест месеци ако има меланом во семејството."
      sq: "Mbeteni me të brendshme, fotografojmë gjithë lëkurën dhe shohim çdo nishan me dermatoskop. Zgjat 45 minuta, nuk dhemb dhe s'ka rrezatim. Përsëritet çdo vit, ose çdo gjashtë muaj nëse ka melanomë në familje."
      sr: "Ostajete u donjem vešu, fotografišemo celu kožu i svaki mladež gledamo dermatoskopom. Traje 45 minuta, ne boli i nema zračenja. Ponavlja se jednom godišnje, ili na šest meseci ako u porodici ima melanoma."
  - topic: biopsy_results
    questions: ["When will my biopsy result be ready?"]
    answers:
      en: "Everything we cut out goes to the pathology lab, and the result takes 10 to 14 working days. The doctor phones you whether it is good or bad, and then we email the written report."
      he: "כל מה שאנחנו מסירים נשלח לפתולוגיה, והתשובה מגיעה תוך 10 עד 14 ימי עבודה. הרופאה מתקשרת בין אם התוצאה טובה ובין אם לא, ואחר כך שולחים את הדוח במייל."
      mk: "Сè што отстрануваме оди на патологија и резултатот е готов за 10 до 14 работни дена. Докторката ви се јавува и кога е добар и кога не е, а потоа наодот го праќаме на е-пошта."
      sq: "Çdo gjë që heqim shkon në patologji dhe rezultati del për 10 deri 14 ditë pune. Mjekja ju telefonon qoftë i mirë apo jo, pastaj raportin e dërgojmë me email."
      sr: "Sve što uklonimo ide na patologiju i nalaz stiže za 10 do 14 radnih dana. Doktorka vas zove i kad je dobar i kad nije, a zatim ga šaljemo mejlom."
  - topic: wound_aftercare
    questions: ["How do I look after the wound after a removal?", "Нега по вадење бенка"]
    answers:
      en: "Keep the wound dry for 48 hours, then shower normally and change the plaster daily. No gym, pool or sauna for two weeks. Stitches come out free of charge after 7 days on the face and 14 on the body."
      he: "שמרו על הפצע יבש 48 שעות, אחר כך מתקלחים כרגיל ומחליפים פלסטר כל יום. בלי חדר כושר, בריכה וסאונה שבועיים. את התפרים מוציאים בחינם אחרי 7 ימים בפנים ו-14 בגוף."
      mk: "Раната нека биде сува 48 часа, потоа туширајте се нормално и менувајте го фластерот секој ден. Две недели без теретана, базен и сауна. Конците ги вадиме бесплатно по 7 дена на лице и по 14 на тело."
      sq: "Mbajeni plagën të thatë 48 orë, pastaj bëni dush normalisht dhe ndërroni fashën çdo ditë. Dy javë pa palestër, pishinë e sauna. Penjtë hiqen falas pas 7 ditësh në fytyrë dhe 14 në trup."
      sr: "Ranu držite suvom 48 sati, zatim se tuširajte normalno i menjajte flaster svaki dan. Dve nedelje bez teretane, bazena i saune. Konce skidamo besplatno posle 7 dana na licu i 14 na telu."
  - topic: laser_and_sun
    questions: ["Can I have laser in summer?"]
    answers:
      en: "We do not laser tanned skin: no sunbathing, sunbeds or self-tan for four weeks before and after. Use SPF 50 every day during the course. Facial laser is paused from June to August."
      he: "לא עושים לייזר על עור שזוף: בלי שיזוף, מיטת שיזוף או משזף עצמי ארבעה שבועות לפני ואחרי. מרחו SPF 50 כל יום לאורך הסדרה. לייזר בפנים לא עושים מיוני עד אוגוסט."
      mk: "Ласер не работиме на исончана кожа: без сончање, солариум и самопотемнување четири недели пред и потоа. Во текот на третманите секој ден ставајте SPF 50. Ласер на лице не работиме од јуни до август."
      sq: "Nuk bëjmë lazer në lëkurë të nxirë: pa banja dielli, solarium e vetënxirës katër javë para dhe pas. Përdorni SPF 50 çdo ditë gjatë seancave. Lazeri në fytyrë ndërpritet nga qershori deri në gusht."
      sr: "Laser ne radimo na preplanuloj koži: bez sunčanja, solarijuma i samopotamnjivanja četiri nedelje pre i posle. Tokom tretmana svaki dan nanosite SPF 50. Laser lica ne radimo od juna do avgusta."
  - topic: isotretinoin
    questions: ["Do you prescribe Roaccutane?"]
    answers:
      en: "We prescribe isotretinoin (Roaccutane) for severe acne after liver and lipid blood tests, repeated monthly. Women need a negative pregnancy test and contraception until a month after the last dose. A course lasts six to nine months, with no alcohol."
      he: "אנחנו רושמים איזוטרטינואין (רואקוטן) לאקנה קשה אחרי בדיקות דם לתפקודי כבד ושומנים, שחוזרים עליהן כל חודש. נשים צריכות בדיקת היריון שלילית ואמצעי מניעה עד חודש אחרי המנה האחרונה. הטיפול נמשך שישה עד תשעה חודשים, בלי אלכוהול."
      mk: "Изотретиноин (Роакутан) препишуваме за тешки акни по анализи за црн дроб и масти, кои се повторуваат секој месец. Жените треба да имаат негативен тест за бременост и контрацепција до еден месец по последната доза. Терапијата трае шест до девет месеци, без алкохол."
      sq: "Izotretinoinën (Roaccutane) e japim për akne të rënda pas analizave të mëlçisë dhe yndyrave, që përsëriten çdo muaj. Grave u duhet test negativ shtatzënie dhe kontracepsion deri një muaj pas dozës së fundit. Kura zgjat gjashtë deri nëntë muaj, pa alkool."
      sr: "Izotretinoin (Roakutan) prepisujemo za teške akne posle analiza jetre i masnoća, koje se ponavljaju mesečno. Ženama treba negativan test na trudnoću i kontracepcija do mesec dana posle poslednje doze. Terapija traje šest do devet meseci, bez alkohola."
  - topic: patch_testing
    answers:
      en: "The allergy patch test covers 30 contact allergens, including nickel, fragrances and hair dye. Patches go on your back on Monday and are read on Wednesday and Friday; do not wet your back in between. Stop steroid creams a week before."
      he: "תבחין המטלית בודק 30 אלרגנים במגע, בהם ניקל, בשמים וצבע שיער. המדבקות מודבקות על הגב ביום שני ונבדקות ברביעי ובשישי; לא מרטיבים את הגב בינתיים. הפסיקו משחות סטרואידים שבוע לפני."
      mk: "Алерголошкиот печ-тест опфаќа 30 контактни алергени, меѓу кои никел, мириси и боја за коса. Лепенките се ставаат на грб во понеделник, а се читаат во среда и петок; дотогаш не го мокрете грбот. Кортикостероидните креми прекинете ги една недела порано."
      sq: "Testi i alergjisë me ngjitëse përfshin 30 alergjenë kontakti, si nikeli, parfumet dhe boja e flokëve. Ngjitëset vihen në shpinë të hënën dhe lexohen të mërkurën e të premten; mos e lagni shpinën ndërkohë. Ndërpritni kremrat me kortizon një javë më parë."
      sr: "Alergijski peč test obuhvata 30 kontaktnih alergena, među njima nikl, mirise i farbu za kosu. Flasteri se lepe na leđa u ponedeljak, a očitavaju u sredu i petak; do tada ne kvasite leđa. Kortikosteroidne kreme prekinite nedelju dana ranije."
