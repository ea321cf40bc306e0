# Everything here is invented.
name: Lak i Linija Orthodontics
timezone: Europe/Skopje
faq:
  - topic: prices
    questions: ["How much do braces cost?", "What is your price list?"]
    answers:
      en: "Metal braces are 36,000 denars per jaw and ceramic ones 52,000. Clear aligners start at 120,000 for both jaws, and a removable plate for a child is 12,000. Monthly adjustments are included."
      he: "גשר מתכת עולה 36,000 דנר ללסת וגשר קרמי 52,000. קשתיות שקופות החל מ-120,000 לשתי הלסתות, ופלטה נשלפת לילד 12,000. החיזוקים החודשיים כלולים במחיר."
      mk: "Металната фиксна протеза е 36.000 денари по вилица, а керамичката 52.000. Проѕирните фолии се од 120.000 за двете вилици, а мобилна протеза за дете е 12.000. Месечните затегнувања се вклучени."
      sq: "Aparati metalik kushton 36.000 denarë për nofull, ai i qeramikës 52.000. Maskat transparente nisin nga 120.000 për të dyja nofullat, ndërsa aparati i lëvizshëm për fëmijë është 12.000. Shtrëngimet mujore përfshihen në çmim."
      sr: "Metalna fiksna proteza je 36.000 denara po vilici, a keramička 52.000. Providne folije su od 120.000 za obe vilice, a mobilna proteza za dete je 12.000. Mesečna zatezanja su uračunata."
  - topic: payment
    questions: ["How can I pay?"]
    answers:
      en: "We take cash in denars, Visa, Mastercard and bank transfers, but no euros. You pay 30% on the day of fitting and the rest in up to 18 monthly instalments without interest."
      he: "אפשר לשלם במזומן בדנרים, בוויזה, במאסטרקארד או בהעברה בנקאית, אבל לא ביורו. משלמים 30% ביום ההרכבה ואת היתרה בעד 18 תשלומים חודשיים בלי ריבית."
      mk: "Примаме готовина во денари, Visa, Mastercard и уплата на сметка, но не и евра. На денот на поставувањето плаќате 30%, а остатокот на најмногу 18 месечни рати без камата."
      sq: "Pranojmë para në dorë në denarë, Visa, Mastercard dhe transfer bankar, por jo euro. Ditën e vendosjes paguani 30%, pjesën tjetër deri në 18 këste mujore pa kamatë."
      sr: "Primamo gotovinu u denarima, Visu, Mastercard i uplatu na račun, ali ne i evre. Na dan postavljanja plaćate 30%, a ostatak na najviše 18 mesečnih rata bez kamate."
  - topic: location_parking
    questions: ["Where are you?", "Каде да паркирам?"]
    answers:
      en: "We are at Lipova 18 in Karposh, second floor, above the bakery. Three spaces behind the building are free for patients; buses 2 and 22 stop across the street."
      he: "אנחנו ברחוב ליפובה 18 בקרפוש, קומה שנייה, מעל המאפייה. מאחורי הבניין יש שלוש חניות חינם למטופלים, וקווים 2 ו-22 עוצרים ממול."
      mk: "Се наоѓаме на Липова 18 во Карпош, втор кат, над пекарата. Зад зградата има три бесплатни паркинг места за пациенти, а автобусите 2 и 22 застануваат спроти нас."
      sq: "Jemi në rrugën Lipova 18 në Karposh, kati i dytë, mbi furrën e bukës. Pas ndërtesës ka tri vende parkimi falas për pacientët; autobusët 2 dhe 22 ndalen përballë."
      sr: "Nalazimo se u Lipovoj 18 u Karpošu, drugi sprat, iznad pekare. Iza zgrade su tri besplatna parking mesta za pacijente, a autobusi 2 i 22 staju preko puta."
  - topic: first_consultation
    questions: ["What happens at the first visit?"]
    answers:
      en: "The first consultation takes 40 minutes and costs 1,000 denars. We examine the bite, take photos and a 3D scan, and you leave with a written plan. Bring a panoramic X-ray no older than six months."
      he: "פגישת הייעוץ הראשונה נמשכת 40 דקות ועולה 1,000 דנר. בודקים את הסגר, מצלמים ועושים סריקת תלת-ממד, ויוצאים עם תוכנית כתובה. הביאו צילום פנורמי מחצי השנה האחרונה."
      mk: "Првата консултација трае 40 минути и чини 1.000 денари. Го прегледуваме загризот, правиме фотографии и 3Д скен и добивате писмен план. Понесете панорамска снимка не постара од шест месеци."
      sq: "Konsulta e parë zgjat 40 minuta dhe kushton 1.000 denarë. Kontrollojmë kafshimin, bëjmë foto dhe skanim 3D dhe ju japim plan me shkrim. Sillni një grafi panoramike jo më të vjetër se gjashtë muaj."
      sr: "Prva konsultacija traje 40 minuta i košta 1.000 denara. Pregledamo zagrižaj, uradimo fotografije i 3D sken i dobijate pisani plan. Ponesite ortopan ne stariji od šest meseci."
  - topic: cancellation_policy
    answers:
      en: "Cancelling or moving a visit is free up to 24 hours before. A missed visit costs 600 denars, and if you are more than 10 minutes late we have to give you another slot."
      he: "ביטול או הזזת תור הם בחינם עד 24 שעות מראש. אי-הגעה עולה 600 דנר, ובאיחור של יותר מ-10 דקות ניאלץ לקבוע מועד אחר."
      mk: "Откажување или поместување е бесплатно до 24 часа однапред. Пропуштен термин се наплаќа 600 денари, а ако доцните повеќе од 10 минути мора да ви дадеме друг."
      sq: "Anulimi ose shtyrja është falas deri 24 orë përpara. Termini i humbur kushton 600 denarë, e nëse vonoheni mbi 10 minuta duhet t'ju japim një tjetër."
      sr: "Otkazivanje ili pomeranje je besplatno do 24 sata unapred. Propušten termin se naplaćuje 600 denara, a ako kasnite više od 10 minuta moramo da vam damo drugi."
  - topic: insurance
    questions: ["Do you work with insurance?"]
    answers:
      en: "We have no contract with the state Health Fund, so it covers nothing here and you need no referral. For private insurers we issue an itemised invoice and a report, and you claim the money back yourself."
      he: "אין לנו הסכם עם קופת הבריאות הממלכתית, ולכן היא לא מכסה אצלנו דבר ואין צורך בהפניה. לביטוח פרטי נותנים חשבונית מפורטת ודוח, ואת ההחזר מבקשים בעצמכם."
      mk: "Немаме договор со Фондот за здравство, па кај нас не покрива ништо и не ви треба упат. За приватно осигурување издаваме детална фактура и извештај, а поврат барате сами."
      sq: "Nuk kemi kontratë me Fondin e Shëndetësisë, prandaj ai nuk mbulon asgjë te ne dhe nuk ju duhet udhëzim. Për sigurimet private lëshojmë faturë të detajuar dhe raport, e rimbursimin e kërkoni vetë."
      sr: "Nemamo ugovor sa državnim Fondom za zdravstvo, pa on kod nas ništa ne pokriva i uput vam ne treba. Za privatno osiguranje izdajemo detaljan račun i izveštaj, a povraćaj tražite sami."
  - topic: age_limits
    questions: ["At what age can treatment start?"]
    answers:
      en: "We like to see children first at seven; fixed braces usually go on from about twelve. There is no upper age limit as long as the gums are healthy. Under 16s come with a parent."
      he: "מומלץ להביא ילדים לראשונה בגיל שבע, וגשר קבוע מרכיבים בדרך כלל מגיל שתים-עשרה. אין גבול גיל עליון כל עוד החניכיים בריאות. מתחת לגיל 16 מגיעים עם הורה."
      mk: "Децата е најдобро првпат да ги видиме на седум години, а фиксна протеза обично се става од дванаесет. Горна граница нема ако непцата се здрави. Помладите од 16 доаѓаат со родител."
      sq: "Fëmijët duam t'i shohim së pari në moshën shtatë vjeç; aparati fiks zakonisht vendoset nga të dymbëdhjetat. Nuk ka kufi të sipërm moshe nëse mishrat janë të shëndetshëm. Nën 16 vjeç vijnë me prind."
      sr: "Decu je najbolje prvi put da vidimo sa sedam godina, a fiksna se obično stavlja od dvanaeste. Gornje granice nema ako su desni zdrave. Mlađi od 16 dolaze s roditeljem."
  - topic: discounts
    questions: ["Any discounts?"]
    answers:
      en: "A second member of the same family gets 15% off and students with a valid card 10%. Paying for the whole treatment up front takes off 5%. Discounts cannot be combined."
      he: "בן משפחה שני מקבל 15% הנחה, וסטודנטים עם תעודה בתוקף 10%. על תשלום כל הטיפול מראש יש 5% הנחה. אין כפל הנחות."
      mk: "Втор член од исто семејство добива 15% попуст, а студенти со важечки индекс 10%. За целата терапија платена однапред одбиваме 5%. Попустите не се собираат."
      sq: "Anëtari i dytë i së njëjtës familje ka 15% zbritje, studentët me indeks të vlefshëm 10%. Për pagesën e plotë paraprake zbresim 5%. Zbritjet nuk kombinohen."
      sr: "Drugi član iste porodice dobija 15% popusta, a studenti s važećim indeksom 10%. Za celu terapiju plaćenu unapred odbijamo 5%. Popusti se ne sabiraju."
  - topic: treatment_length
    questions: ["How long does treatment take?"]
    answers:
      en: "Fixed braces stay on for 18 to 24 months, with an adjustment every four to six weeks. Aligners take 8 to 18 months, with a check every two months."
      he: "גשר קבוע נשאר 18 עד 24 חודשים, עם חיזוק כל ארבעה עד שישה שבועות. טיפול בקשתיות נמשך 8 עד 18 חודשים, עם ביקורת כל חודשיים."
      mk: "Фиксната протеза се носи 18 до 24 месеци, со затегнување на секои четири до шест недели. Со фолии трае 8 до 18 месеци, со контрола на два месеца."
      sq: "Aparati fiks mbahet 18 deri 24 muaj, me shtrëngim çdo katër deri gjashtë javë. Me maska zgjat 8 deri 18 muaj, me kontroll çdo dy muaj."
      sr: "Fiksna proteza se nosi 18 do 24 meseca, uz zatezanje na četiri do šest nedelja. Sa folijama traje 8 do 18 meseci, uz kontrolu na dva meseca."
  - topic: broken_bracket
    questions: ["A bracket came off, what do I do?", "נפלה לי קובייה מהגשר"]
    answers:
      en: "Keep the loose bracket and cover anything sharp with wax; never cut the wire yourself. We fix it within two working days. The first two repairs are free, then it is 800 denars each."
      he: "שמרו את הקובייה שנפלה וכסו כל דבר חד בשעווה; אל תחתכו את החוט לבד. אנחנו מתקנים תוך שני ימי עבודה. שני התיקונים הראשונים בחינם, ואחר כך 800 דנר לתיקון."
      mk: "Сочувајте ја одлепената бравичка и покријте го острото со восок; не сечете ја жицата сами. Поправаме во рок од два работни дена. Првите две поправки се бесплатни, потоа по 800 денари."
      sq: "Ruajeni braketën e shkëputur dhe mbuloni me dyllë çdo gjë që shpon; mos e prisni telin vetë. E rregullojmë brenda dy ditëve të punës. Dy riparimet e para janë falas, pastaj nga 800 denarë."
      sr: "Sačuvajte odlepljenu bravicu i sve što bode pokrijte voskom; ne secite žicu sami. Popravljamo u roku od dva radna dana. Prve dve popravke su besplatne, posle po 800 denara."
  - topic: food_with_braces
    questions: ["What can't I eat with braces?"]
    answers:
      en: "Skip chewing gum, caramels, nuts and popcorn, and cut apples and carrots into small pieces. For the first three days stick to soft food such as soup, yoghurt and mash."
      he: "ותרו על מסטיק, טופי, אגוזים ופופקורן, וחתכו תפוחים וגזר לחתיכות קטנות. בשלושת הימים הראשונים אכלו אוכל רך כמו מרק, יוגורט ופירה."
      mk: "Без мастики, карамели, јаткасти плодови и пуканки, а јаболката и морковите сечете ги на ситно. Првите три дена јадете мека храна: супа, јогурт, пире."
      sq: "Shmangni çamçakëzin, karamelet, arrat dhe kokoshkat, e mollët dhe karotat pritini në copa të vogla. Tri ditët e para hani ushqim të butë si supë, kos dhe pure."
      sr: "Bez žvaka, karamela, orašastih plodova i kokica, a jabuke i šargarepu secite na sitno. Prva tri dana jedite meku hranu: supu, jogurt, pire."
  - topic: retainers
    answers:
      en: "After the braces come off we bond a thin wire behind the front teeth and give you a night retainer, to be worn for at least two years so the teeth do not move back. Both are included; replacing a lost or cracked retainer is 3,500 denars."
      he: "אחרי הסרת הגשר מדביקים חוט דק מאחורי השיניים הקדמיות ונותנים ריטיינר ללילה, לשנתיים לפחות, כדי שהשיניים לא יזוזו בחזרה. שניהם כלולים; ריטיינר חלופי במקום אחד שאבד או נסדק עולה 3,500 דנר."
      mk: "По вадењето на протезата лепиме тенка жица зад предните заби и добивате ноќен ретејнер, кој се носи барем две години за забите да не се вратат. Двете се во цената; замена за изгубен или пукнат ретејнер е 3.500 денари."
      sq: "Pas heqjes së aparatit ngjisim një tel të hollë pas dhëmbëve të përparmë dhe ju japim retainer nate, që mbahet së paku dy vjet që dhëmbët të mos kthehen. Të dyja janë në çmim; zëvendësimi i retainerit të humbur ose të plasaritur është 3.500 denarë."
      sr: "Posle skidanja proteze lepimo tanku žicu iza prednjih zuba i dobijate noćni ritejner, koji se nosi bar dve godine da se zubi ne vrate. Oba su u ceni; zamena izgubljenog ili napuklog ritejnera je 3.500 denara."
  - topic: aligner_wear
    questions: ["How do I use my aligners?"]
    answers:
      en: "Wear the aligners 22 hours a day and move to the next pair every 10 days. Take them out to eat and for any drink but water. Clean them with a soft brush and cold water, never hot."
      he: "מרכיבים את הקשתיות 22 שעות ביממה ועוברים לזוג הבא כל 10 ימים. מוציאים אותן לאוכל ולכל שתייה חוץ ממים. מנקים במברשת רכה ובמים קרים, אף פעם לא חמים."
      mk: "Фолиите се носат 22 часа дневно и се менуваат на секои 10 дена. Вадете ги за јадење и за секој пијалак освен вода. Чистете ги со мека четка и ладна вода, никогаш со врела."
      sq: "Maskat mbahen 22 orë në ditë dhe ndërrohen çdo 10 ditë. Hiqini kur hani dhe për çdo pije përveç ujit. Pastrojini me furçë të butë dhe ujë të ftohtë, kurrë të nxehtë."
      sr: "Folije se nose 22 sata dnevno i menjaju na svakih 10 dana. Skidajte ih za jelo i za svako piće osim vode. Čistite ih mekom četkicom i hladnom vodom, nikad vrućom."
  - topic: transfer_patients
    questions: ["Can you continue treatment I started elsewhere?"]
    answers:
      en: "Yes, we take over braces fitted by another orthodontist, here or abroad. Bring the original plan and X-rays. The takeover fee is 4,000 denars plus 1,500 per visit, and in most cases your brackets can stay."
      he: "כן, אנחנו ממשיכים טיפול בגשר שהורכב אצל אורתודונט אחר, כאן או בחו״ל. הביאו את התוכנית המקורית והצילומים. דמי המעבר הם 4,000 דנר ועוד 1,500 לביקור, וברוב המקרים הקוביות נשארות."
      mk: "Да, преземаме протези ставени кај друг ортодонт, кај нас или во странство. Донесете го првичниот план и снимките. Преземањето е 4.000 денари плус 1.500 по посета, а бравичките најчесто остануваат истите."
      sq: "Po, vazhdojmë me aparate të vendosura nga ortodont tjetër, këtu ose jashtë shtetit. Sillni planin fillestar dhe grafitë. Kalimi kushton 4.000 denarë plus 1.500 për vizitë, dhe braketat zakonisht mbeten të njëjtat."
      sr: "Da, preuzimamo proteze postavljene kod drugog ortodonta, ovde ili u inostranstvu. Donesite prvobitni plan i snimke. Preuzimanje je 4.000 denara plus 1.500 po poseti, a bravice najčešće ostaju iste."
