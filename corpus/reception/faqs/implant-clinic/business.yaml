# Everything here is invented.
name: Nov Koren Dental Implant Centre
timezone: Europe/Skopje
faq:
  - topic: prices
    questions: ["How much is an implant?", "כמה עולה שתל?"]
    answers:
      en: "An implant is 450 euros (Korean) or 800 (Swiss), and the zirconia crown with its abutment is another 280. All-on-4 is 4,900 per jaw. An extraction is 40 and a sinus lift starts at 500."
      he: "שתל עולה 450 יורו (קוריאני) או 800 (שוויצרי), וכתר זירקוניה עם מבנה עוד 280. All-on-4 עולה 4,900 ללסת. עקירה 40, והרמת סינוס החל מ-500."
      mk: "Имплант е 450 евра (корејски) или 800 (швајцарски), а циркон коронка со абатмент уште 280. All-on-4 е 4.900 по вилица. Вадење е 40, а синус лифт од 500."
      sq: "Implanti kushton 450 euro (korean) ose 800 (zviceran), kurse kurora e zirkonit me abatment edhe 280. All-on-4 është 4.900 për nofull. Heqja e dhëmbit 40, ngritja e sinusit nga 500."
      sr: "Implant je 450 evra (korejski) ili 800 (švajcarski), a cirkon krunica sa abatmentom još 280. All-on-4 je 4.900 po vilici. Vađenje je 40, a sinus lift od 500."
  - topic: payment
    questions: ["Can I pay in instalments?"]
    answers:
      en: "You pay half on the day of surgery and half when the teeth are fitted. We take cards, cash in denars and bank transfers in euros or francs. Residents can spread the cost over 24 interest-free instalments."
      he: "משלמים חצי ביום הניתוח וחצי בהרכבת השיניים. מקבלים אשראי, מזומן בדינרים והעברה בנקאית ביורו או בפרנקים. תושבי המדינה יכולים לפרוס ל-24 תשלומים בלי ריבית."
      mk: "Половина се плаќа на денот на операцијата, а половина кога ќе се постават забите. Примаме картички, готовина во денари и уплати во евра или франци. Жителите на земјава може на 24 рати без камата."
      sq: "Gjysmën e paguani ditën e operacionit dhe gjysmën kur vendosen dhëmbët. Pranojmë kartela, para në dorë në denarë dhe transfere në euro a franga. Banorët e vendit mund të paguajnë në 24 këste pa kamatë."
      sr: "Pola se plaća na dan operacije, a pola kad se postave zubi. Primamo kartice, gotovinu u denarima i uplate u evrima ili francima. Ko živi u zemlji može na 24 rate bez kamate."
  - topic: address_and_parking
    answers:
      en: "We are at Javorova 92 in Kisela Voda, in the glass building opposite the petrol station. The entrance has a wheelchair ramp, and patients park free in our yard."
      he: "אנחנו ברחוב יבורובה 92 בקיסלה וודה, בבניין הזכוכית מול תחנת הדלק. בכניסה יש רמפה לכיסא גלגלים, ומטופלים חונים בחינם בחצר."
      mk: "На Јаворова 92 во Кисела Вода сме, во стаклената зграда спроти бензинската. На влезот има рампа за количка, а пациентите паркираат бесплатно во дворот."
      sq: "Jemi në Javorova 92 në Kisella Vodë, në ndërtesën e xhamit përballë pompës së benzinës. Hyrja ka rampë për karrocë dhe pacientët parkojnë falas në oborr."
      sr: "Nalazimo se u Javorovoj 92 u Kiseloj Vodi, u staklenoj zgradi preko puta pumpe. Na ulazu je rampa za kolica, a pacijenti parkiraju besplatno u dvorištu."
  - topic: consultation
    questions: ["Is the consultation free?"]
    answers:
      en: "The first consultation is free, takes 40 minutes and includes a 3D scan in our clinic and a written plan. If you live far away, send a panoramic X-ray under six months old and we will give an estimate within two days."
      he: "הייעוץ הראשון בחינם, נמשך 40 דקות וכולל צילום תלת-ממד אצלנו ותוכנית כתובה. אם אתם גרים רחוק, שלחו צילום פנורמי מחצי השנה האחרונה וניתן הערכה תוך יומיים."
      mk: "Првата консултација е бесплатна, трае 40 минути и вклучува 3Д снимка кај нас и писмен план. Ако живеете далеку, пратете панорамска снимка не постара од шест месеци и ќе дадеме процена за два дена."
      sq: "Konsultimi i parë është falas, zgjat 40 minuta dhe përfshin incizim 3D te ne e plan me shkrim. Nëse jetoni larg, dërgoni një panoramike jo më të vjetër se gjashtë muaj dhe japim vlerësim brenda dy ditësh."
      sr: "Prva konsultacija je besplatna, traje 40 minuta i uključuje 3D snimak kod nas i pisani plan. Ako živite daleko, pošaljite ortopan ne stariji od šest meseci i daćemo procenu za dva dana."
  - topic: insurance
    answers:
      en: "The state health fund does not pay for implants. For private or foreign insurers we prepare a cost plan and an invoice in English or German; you pay us and claim the money back yourself."
      he: "קופת החולים לא משלמת על שתלים. לביטוח פרטי או זר אנחנו מכינים תוכנית עלויות וחשבונית באנגלית או בגרמנית; משלמים לנו ותובעים את ההחזר בעצמכם."
      mk: "Фондот не плаќа за импланти. За приватно или странско осигурување подготвуваме трошковник и фактура на англиски или германски; плаќате кај нас и сами барате поврат."
      sq: "Fondi shëndetësor nuk i paguan implantet. Për sigurime private ose të huaja përgatisim plan shpenzimesh dhe faturë në anglisht a gjermanisht; paguani te ne dhe rimbursimin e kërkoni vetë."
      sr: "Državni fond ne plaća implante. Za privatno ili strano osiguranje pripremamo predračun i račun na engleskom ili nemačkom; plaćate nama i sami tražite povraćaj."
  - topic: deposit_and_cancellation
    questions: ["Do I need to leave a deposit?"]
    answers:
      en: "A surgery date is held with a 100 euro deposit, which comes off your bill. We return it if you cancel at least three days before. You can move the date once for free."
      he: "תאריך ניתוח שומרים במקדמה של 100 יורו, שמתקזזת מהחשבון. נחזיר אותה אם תבטלו לפחות שלושה ימים לפני. אפשר להזיז את התאריך פעם אחת בחינם."
      mk: "Датум за операција се резервира со капар од 100 евра, кој се одбива од сметката. Го враќаме ако откажете најмалку три дена порано. Датумот може еднаш бесплатно да се помести."
      sq: "Data e operacionit ruhet me kapar 100 euro, që zbritet nga fatura. E kthejmë nëse anuloni së paku tri ditë përpara. Datën mund ta shtyni një herë falas."
      sr: "Datum operacije se rezerviše kaparom od 100 evra, koja se odbija od računa. Vraćamo je ako otkažete bar tri dana ranije. Datum možete jednom besplatno pomeriti."
  - topic: warranty
    questions: ["Is there a guarantee?"]
    answers:
      en: "Implants have a lifetime warranty and crowns five years, provided you come for a check-up once a year. If an implant does not take, we replace it free. Accidents are not covered."
      he: "על השתלים יש אחריות לכל החיים ועל הכתרים חמש שנים, בתנאי שבאים לביקורת פעם בשנה. אם שתל לא נקלט, נחליף אותו בחינם. תאונות לא מכוסות."
      mk: "Имплантите имаат доживотна гаранција, а коронките пет години, ако доаѓате на контрола еднаш годишно. Ако имплантот не се прими, го менуваме бесплатно. Незгоди не се покриени."
      sq: "Implantet kanë garanci të përjetshme dhe kurorat pesë vjet, me kusht që të vini në kontroll një herë në vit. Nëse implanti nuk zë, e ndërrojmë falas. Aksidentet nuk mbulohen."
      sr: "Implanti imaju doživotnu garanciju, a krunice pet godina, ako dolazite na kontrolu jednom godišnje. Ako se implant ne primi, menjamo ga besplatno. Nezgode nisu pokrivene."
  - topic: travel_and_stay
    answers:
      en: "We collect patients from Skopje airport free of charge. With treatment over 3,000 euros you get five nights in our apartment, which sleeps two. You book and pay for flights yourself."
      he: "אנחנו אוספים מטופלים משדה התעופה של סקופיה בחינם. בטיפול מעל 3,000 יורו מקבלים חמישה לילות בדירה שלנו, שמתאימה לשניים. את הטיסות מזמינים ומשלמים לבד."
      mk: "Пациентите бесплатно ги земаме од скопскиот аеродром. За третман над 3.000 евра добивате пет ноќи во нашиот апартман за двајца. Летовите ги резервирате и плаќате сами."
      sq: "Pacientët i marrim falas nga aeroporti i Shkupit. Për trajtim mbi 3.000 euro merrni pesë net në apartamentin tonë për dy persona. Fluturimet i rezervoni dhe i paguani vetë."
      sr: "Pacijente besplatno dovozimo sa skopskog aerodroma. Uz tretman preko 3.000 evra dobijate pet noći u našem apartmanu za dvoje. Letove rezervišete i plaćate sami."
  - topic: treatment_timeline
    questions: ["How long does the whole treatment take?"]
    answers:
      en: "There are two stages: three days for placing the implants and, three to six months later, seven days for the permanent teeth. Placing one implant takes about 30 minutes. You wear temporary teeth in between."
      he: "יש שני שלבים: שלושה ימים להשתלה, וכעבור שלושה עד שישה חודשים שבעה ימים לשיניים הקבועות. התקנת שתל אחד לוקחת כחצי שעה. בין השלבים תהיו עם שיניים זמניות."
      mk: "Има две фази: три дена за вградување и, по три до шест месеци, седум дена за трајните заби. Еден имплант се вградува за околу 30 минути. Во меѓувреме носите привремени заби."
      sq: "Ka dy faza: tri ditë për vendosjen e implanteve dhe, pas tre deri gjashtë muajsh, shtatë ditë për dhëmbët e përhershëm. Një implant vendoset për rreth 30 minuta. Ndërkohë mbani dhëmbë të përkohshëm."
      sr: "Postoje dve faze: tri dana za ugradnju i, posle tri do šest meseci, sedam dana za stalne zube. Jedan implant se ugrađuje za oko 30 minuta. U međuvremenu nosite privremene zube."
  - topic: anaesthesia
    questions: ["Will it hurt?", "Do you offer sedation?"]
    answers:
      en: "Surgery is under local anaesthetic, so you feel pressure but no pain. Nervous patients can have IV sedation for 200 euros; fast for six hours and bring someone to take you home. We do not use general anaesthesia."
      he: "הניתוח בהרדמה מקומית, כך שמרגישים לחץ אבל לא כאב. מי שחושש יכול לקבל טשטוש בווריד ב-200 יורו; צריך צום של שש שעות ומלווה הביתה. אנחנו לא עושים הרדמה מלאה."
      mk: "Операцијата е со локална анестезија, па чувствувате притисок, но не болка. За исплашени пациенти има венска седација за 200 евра; не јадете шест часа и дојдете со придружба. Не работиме со општа анестезија."
      sq: "Operacioni bëhet me anestezi lokale, kështu ndieni shtypje por jo dhimbje. Për ata që kanë frikë ka sedacion në venë për 200 euro; mos hani gjashtë orë dhe ejani me shoqërues. Nuk përdorim anestezi të përgjithshme."
      sr: "Operacija je u lokalnoj anesteziji, pa osećate pritisak, ali ne i bol. Za uplašene postoji venska sedacija za 200 evra; ne jedite šest sati i dođite s pratnjom. Ne radimo u opštoj anesteziji."
  - topic: bone_graft
    questions: ["What if I don't have enough bone?"]
    answers:
      en: "If the jaw is too thin, we build it up with a graft or a sinus lift, often in the same operation. We use bovine or fully synthetic bone, as you prefer. A large graft adds about four months of healing."
      he: "אם הלסת דקה מדי, בונים אותה בהשתלת עצם או בהרמת סינוס, לרוב באותו ניתוח. משתמשים בעצם מבקר או בחומר סינתטי לגמרי, לבחירתכם. השתלת עצם גדולה מוסיפה כארבעה חודשי החלמה."
      mk: "Ако вилицата е претенка, ја надградуваме со вештачка коска или синус лифт, често во истата операција. Користиме говедска или целосно синтетичка коска, по ваш избор. Голема надградба додава околу четири месеци заздравување."
      sq: "Nëse nofulla është shumë e hollë, e ndërtojmë me shtim kocke ose ngritje sinusi, shpesh në të njëjtin operacion. Përdorim kockë gjedhi ose plotësisht sintetike, sipas dëshirës. Një shtim i madh kërkon edhe rreth katër muaj shërim."
      sr: "Ako je vilica pretanka, nadograđujemo je veštačkom kosti ili sinus liftom, često u istoj operaciji. Koristimo goveđu ili potpuno sintetičku kost, po vašem izboru. Velika nadogradnja dodaje oko četiri meseca zarastanja."
  - topic: recovery
    answers:
      en: "Swelling peaks on the second or third day, and cold packs help. Eat soft, lukewarm food and avoid sport and alcohol for a week; the stitches dissolve by themselves. Most people can work or fly after 48 hours."
      he: "הנפיחות בשיאה ביום השני או השלישי, וקרח עוזר. במשך שבוע אכלו אוכל רך ופושר והימנעו מספורט ואלכוהול; התפרים נמסים לבד. רוב האנשים יכולים לעבוד או לטוס אחרי 48 שעות."
      mk: "Отокот е најголем вториот или третиот ден, а помагаат ладни облоги. Една недела јадете мека, млака храна и без спорт и алкохол; конците се топат сами. Повеќето може да работат или летаат по 48 часа."
      sq: "Ënjtja është më e madhe ditën e dytë a të tretë dhe kompresat e ftohta ndihmojnë. Për një javë hani ushqim të butë e të vakët dhe shmangni sportin e alkoolin; penjtë treten vetë. Shumica mund të punojnë ose të fluturojnë pas 48 orësh."
      sr: "Otok je najveći drugog ili trećeg dana, a pomažu hladne obloge. Nedelju dana jedite meku, mlaku hranu i izbegavajte sport i alkohol; konci se sami tope. Većina može da radi ili leti posle 48 sati."
  - topic: suitability
    questions: ["Am I a candidate for implants?"]
    answers:
      en: "We place implants from age 18, with no upper limit, but not during pregnancy. Controlled diabetes and high blood pressure are fine, while blood thinners and osteoporosis drugs need your doctor's approval. Smokers must stop for two weeks before and after."
      he: "עושים שתלים מגיל 18, בלי גבול עליון, אבל לא בהיריון. סוכרת ולחץ דם מאוזנים אינם בעיה, ולמדללי דם ותרופות לאוסטאופורוזיס צריך אישור רופא. מעשנים חייבים להפסיק שבועיים לפני ואחרי."
      mk: "Вградуваме од 18 години, без горна граница, но не во бременост. Контролиран дијабетес и притисок не се пречка, а за лекови за разредување крв и остеопороза треба одобрение од лекар. Пушачите мора да прекинат две недели пред и потоа."
      sq: "Vendosim implante nga mosha 18 vjeç, pa kufi të sipërm, por jo gjatë shtatzënisë. Diabeti dhe tensioni i kontrolluar nuk pengojnë, kurse për hollues gjaku e barna të osteoporozës duhet leja e mjekut. Duhanpirësit duhet ta lënë dy javë para dhe pas."
      sr: "Ugrađujemo od 18. godine, bez gornje granice, ali ne u trudnoći. Kontrolisan dijabetes i pritisak nisu prepreka, a za lekove za razređivanje krvi i osteoporozu treba odobrenje lekara. Pušači moraju da prestanu dve nedelje pre i posle."
  - topic: materials
    questions: ["Which implants do you use?"]
    answers:
      en: "Our Swiss and Korean implants are nickel-free titanium, and metal-free ceramic ones can be ordered. They are safe in an MRI and do not set off airport detectors. You get an implant passport with the serial numbers."
      he: "השתלים השוויצריים והקוריאניים שלנו עשויים טיטניום ללא ניקל, ואפשר להזמין שתלים קרמיים בלי מתכת. הם בטוחים ב-MRI ולא מצפצפים בשדה התעופה. מקבלים דרכון שתל עם המספרים הסידוריים."
      mk: "Нашите швајцарски и корејски импланти се од титаниум без никел, а може да се нарачаат и керамички без метал. Безбедни се на магнетна и не свират на аеродром. Добивате пасош за имплант со сериските броеви."
      sq: "Implantet tona zvicerane dhe koreane janë prej titani pa nikel, dhe mund të porositen edhe prej qeramike pa metal. Janë të sigurta në rezonancë dhe nuk i ndezin detektorët në aeroport. Merrni pasaportë implanti me numrat serikë."
      sr: "Naši švajcarski i korejski implanti su od titanijuma bez nikla, a mogu se naručiti i keramički bez metala. Bezbedni su na magnetnoj i ne pište na aerodromu. Dobijate pasoš implanta sa serijskim brojevima."
