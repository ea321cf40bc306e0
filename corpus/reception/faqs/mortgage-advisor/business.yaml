# Everything here is invented.
name: Prag Mortgage Advice
timezone: Europe/Skopje
faq:
  - topic: fees
    questions: ["How much do you charge?", "Is the first meeting free?"]
    answers:
      en: "The first meeting is free. Arranging a mortgage costs 0.5% of the loan, at least 15,000 denars, and you pay only after the bank approves it. We take no commission from banks."
      he: "הפגישה הראשונה בחינם. הטיפול במשכנתא עולה 0.5% מההלוואה, לפחות 15,000 דינר, ומשלמים רק אחרי אישור הבנק. אנחנו לא לוקחים עמלה מהבנקים."
      mk: "Првиот состанок е бесплатен. Посредувањето чини 0,5% од кредитот, најмалку 15.000 денари, и плаќате дури откако банката ќе го одобри. Не земаме провизија од банките."
      sq: "Takimi i parë është falas. Ndërmjetësimi kushton 0,5% të kredisë, së paku 15.000 denarë, dhe paguani vetëm pasi ta miratojë banka. Nuk marrim provizion nga bankat."
      sr: "Prvi sastanak je besplatan. Posredovanje košta 0,5% kredita, najmanje 15.000 denara, a plaćate tek kad ga banka odobri. Ne uzimamo proviziju od banaka."
  - topic: payment
    questions: ["How can I pay your fee?"]
    answers:
      en: "You can pay our fee by bank transfer or card, in denars only, at once or in three interest-free instalments. We don't take cash."
      he: "את שכר הטרחה משלמים בהעברה בנקאית או בכרטיס, בדינרים בלבד, בבת אחת או בשלושה תשלומים בלי ריבית. לא מקבלים מזומן."
      mk: "Нашиот надомест се плаќа на сметка или со картичка, само во денари, одеднаш или на три рати без камата. Не примаме готовина."
      sq: "Tarifën tonë e paguani me transfer bankar ose kartelë, vetëm në denarë, menjëherë ose në tri këste pa kamatë. Nuk pranojmë para në dorë."
      sr: "Našu naknadu plaćate na račun ili karticom, samo u denarima, odjednom ili na tri rate bez kamate. Ne primamo gotovinu."
  - topic: location
    questions: ["Where is your office?"]
    answers:
      en: "We are at Lipova 18 in Debar Maalo, above the pharmacy, on the third floor. There is a lift, and the entrance has a ramp."
      he: "אנחנו ברחוב ליפובה 18 בדבר מאלו, מעל בית המרקחת, בקומה השלישית. יש מעלית ורמפה בכניסה."
      mk: "Се наоѓаме на Липова 18 во Дебар Маало, над аптеката, на трети кат. Има лифт и рампа на влезот."
      sq: "Jemi në rrugën Lipova 18 në Debar Maallo, mbi barnatore, në katin e tretë. Ka ashensor dhe rampë te hyrja."
      sr: "Nalazimo se u Lipovoj 18 u Debar Maalu, iznad apoteke, na trećem spratu. Ima lift i rampa na ulazu."
  - topic: parking
    answers:
      en: "Two spaces in the yard, numbers 7 and 8, are free for clients; ring us to raise the barrier. Street parking is 40 denars an hour."
      he: "שתי חניות בחצר, מספר 7 ו-8, הן בחינם ללקוחות; צלצלו ונפתח את המחסום. חניה ברחוב עולה 40 דינר לשעה."
      mk: "Две места во дворот, број 7 и 8, се бесплатни за клиенти; ѕвонете ни да ја кренеме рампата. На улица паркингот е 40 денари од час."
      sq: "Dy vende në oborr, numrat 7 dhe 8, janë falas për klientët; na telefononi ta ngremë traun. Parkimi në rrugë është 40 denarë ora."
      sr: "Dva mesta u dvorištu, broj 7 i 8, besplatna su za klijente; pozovite nas da podignemo rampu. Na ulici je parking 40 denara po satu."
  - topic: documents
    questions: ["What should I bring to the meeting?", "Кои документи ми требаат?"]
    answers:
      en: "Bring your ID, your last three payslips and six months of bank statements, plus the title deed if you have chosen a property. Copies are enough and nothing needs notarising."
      he: "הביאו תעודה מזהה, שלושה תלושי שכר אחרונים ודפי חשבון של חצי שנה, וגם נסח אם כבר בחרתם נכס. צילומים מספיקים ואין צורך באישור נוטריון."
      mk: "Понесете лична карта, последните три платни листи и изводи за шест месеци, и имотен лист ако сте избрале стан. Доволни се копии и ништо не треба да се заверува."
      sq: "Sillni letërnjoftimin, tri fletëpagesat e fundit dhe ekstraktet bankare për gjashtë muaj, si dhe fletën e pronësisë nëse e keni zgjedhur banesën. Mjaftojnë kopjet, pa noterizim."
      sr: "Ponesite ličnu kartu, poslednja tri platna listića i izvode za šest meseci, kao i vlasnički list ako ste izabrali stan. Kopije su dovoljne i ništa ne treba overavati."
  - topic: cancellation
    questions: ["What is your cancellation policy?"]
    answers:
      en: "Moving or cancelling a meeting is free up to three hours before. If you miss one without telling us, the next costs 1,000 denars."
      he: "אפשר להזיז או לבטל פגישה בחינם עד שלוש שעות לפניה. אם לא הגעתם בלי להודיע, הפגישה הבאה עולה 1,000 דינר."
      mk: "Состанокот може бесплатно да се помести или откаже до три часа претходно. Ако не дојдете без да јавите, следниот чини 1.000 денари."
      sq: "Takimi shtyhet ose anulohet falas deri tri orë përpara. Nëse mungoni pa lajmëruar, i ardhshmi kushton 1.000 denarë."
      sr: "Sastanak možete besplatno pomeriti ili otkazati do tri sata ranije. Ako ne dođete bez najave, sledeći košta 1.000 denara."
  - topic: online_meetings
    questions: ["Can we meet online?"]
    answers:
      en: "We also meet on Zoom or Viber video, and a partner can join from somewhere else. We send the link an hour before."
      he: "אפשר להיפגש גם בזום או בווידאו בוייבר, ובן או בת הזוג יכולים להצטרף ממקום אחר. את הקישור שולחים שעה לפני."
      mk: "Состаноци држиме и преку Zoom или Viber видео, а партнерот може да се вклучи од друго место. Линкот го праќаме еден час претходно."
      sq: "Takohemi edhe në Zoom ose me video në Viber, dhe partneri mund të kyçet nga një vend tjetër. Linkun e dërgojmë një orë përpara."
      sr: "Sastanke držimo i preko Zooma ili Viber videa, a partner može da se uključi s drugog mesta. Link šaljemo sat ranije."
  - topic: privacy
    answers:
      en: "Your details go only to banks you approve in writing, never to estate agents or your employer. We delete the file a year after the case closes, or sooner if you ask."
      he: "הפרטים שלכם עוברים רק לבנקים שאישרתם בכתב, אף פעם לא למתווכים או למעסיק. התיק נמחק שנה אחרי סגירתו, או קודם אם תבקשו."
      mk: "Вашите податоци одат само до банките што писмено ќе ги одобрите, никогаш до агенции или работодавачот. Досието го бришеме една година по завршувањето, или порано ако побарате."
      sq: "Të dhënat tuaja u shkojnë vetëm bankave që i miratoni me shkrim, kurrë agjencive apo punëdhënësit. Dosjen e fshijmë një vit pas mbylljes, ose më herët nëse kërkoni."
      sr: "Vaši podaci idu samo bankama koje pismeno odobrite, nikad agencijama ni poslodavcu. Dosije brišemo godinu dana po završetku, ili ranije ako zatražite."
  - topic: down_payment
    questions: ["How big a deposit do I need?"]
    answers:
      en: "Banks want 15% of your own money for a flat and 25% for a house. A gift from parents counts, but a consumer loan does not."
      he: "הבנקים דורשים הון עצמי של 15% לדירה ו-25% לבית פרטי. מתנה מההורים נחשבת, הלוואה צרכנית לא."
      mk: "Банките бараат 15% сопствено учество за стан и 25% за куќа. Подарок од родители се признава, но потрошувачки кредит не."
      sq: "Bankat kërkojnë 15% pjesëmarrje vetjake për banesë dhe 25% për shtëpi. Dhurata nga prindërit pranohet, kredia konsumatore jo."
      sr: "Banke traže 15% učešća za stan i 25% za kuću. Poklon od roditelja se priznaje, ali keš kredit ne."
  - topic: approval_time
    questions: ["How long does approval take?"]
    answers:
      en: "Pre-approval takes three working days and is valid for 90 days. Final approval takes about four weeks, and the seller is paid within a week after that."
      he: "אישור עקרוני לוקח שלושה ימי עבודה ותקף ל-90 יום. אישור סופי לוקח כארבעה שבועות, והמוכר מקבל את הכסף תוך שבוע אחר כך."
      mk: "Претходното одобрение стигнува за три работни дена и важи 90 дена. Конечното трае околу четири недели, а продавачот ги добива парите до една недела потоа."
      sq: "Paramiratimi zgjat tri ditë pune dhe vlen 90 ditë. Miratimi përfundimtar zgjat rreth katër javë, dhe shitësi paguhet brenda një jave pas tij."
      sr: "Preliminarno odobrenje stiže za tri radna dana i važi 90 dana. Konačno traje oko četiri nedelje, a prodavac dobija novac do nedelju dana posle toga."
  - topic: self_employed
    questions: ["Can self-employed people get a mortgage?"]
    answers:
      en: "Freelancers and company owners qualify with two years of tax returns. Banks count 70% of the average declared income; undeclared cash doesn't count."
      he: "פרילנסרים ובעלי חברות זכאים עם דוחות מס של שנתיים. הבנקים מחשיבים 70% מההכנסה הממוצעת המדווחת; מזומן לא מדווח לא נספר."
      mk: "Фриленсери и сопственици на фирми може да добијат кредит со даночни пријави за две години. Банките признаваат 70% од просечниот пријавен приход; непријавен кеш не се смета."
      sq: "Freelancerët dhe pronarët e firmave kualifikohen me deklarata tatimore për dy vjet. Bankat llogarisin 70% të të ardhurave mesatare të deklaruara; paratë e padeklaruara nuk llogariten."
      sr: "Frilenseri i vlasnici firmi mogu dobiti kredit uz poreske prijave za dve godine. Banke priznaju 70% prosečnog prijavljenog prihoda; neprijavljeni keš se ne računa."
  - topic: living_abroad
    questions: ["I live abroad, can I get a mortgage?", "A mund të marr kredi nga diaspora?"]
    answers:
      en: "Three banks accept salaries from the EU, Switzerland and Israel, with a work contract translated by a court translator. You needn't travel: a relative can sign with a power of attorney certified at our embassy."
      he: "שלושה בנקים מקבלים משכורת מהאיחוד האירופי, משווייץ ומישראל, עם חוזה עבודה שתרגם מתרגם מוסמך. לא צריך לטוס: קרוב משפחה יכול לחתום עם ייפוי כוח שאומת בשגרירות."
      mk: "Три банки прифаќаат плата од ЕУ, Швајцарија и Израел, со договор за работа преведен од судски преведувач. Не мора да патувате: роднина може да потпише со полномошно заверено во амбасада."
      sq: "Tri banka pranojnë paga nga BE-ja, Zvicra dhe Izraeli, me kontratë pune të përkthyer nga përkthyes gjyqësor. S'keni nevojë të udhëtoni: një i afërm nënshkruan me autorizim të vërtetuar në ambasadë."
      sr: "Tri banke prihvataju platu iz EU, Švajcarske i Izraela, uz ugovor o radu preveden kod sudskog tumača. Ne morate putovati: rođak može da potpiše uz punomoćje overeno u ambasadi."
  - topic: early_repayment
    answers:
      en: "Paying off early is free from your own savings and costs 2% if the money comes from another bank. After a partial repayment you choose a shorter term or a lower instalment."
      he: "פירעון מוקדם מחסכונות הוא בחינם, ועולה 2% אם הכסף מגיע מבנק אחר. אחרי פירעון חלקי בוחרים בין קיצור התקופה להקטנת ההחזר."
      mk: "Предвремената отплата е бесплатна од сопствени средства, а чини 2% ако парите се од друга банка. По делумна отплата бирате пократок рок или помала рата."
      sq: "Shlyerja e parakohshme është falas nga kursimet tuaja dhe kushton 2% nëse paratë vijnë nga bankë tjetër. Pas shlyerjes së pjesshme zgjidhni afat më të shkurtër ose këst më të ulët."
      sr: "Prevremena otplata je besplatna iz sopstvenih sredstava, a košta 2% ako je novac iz druge banke. Posle delimične otplate birate kraći rok ili manju ratu."
  - topic: valuation
    questions: ["Does the property need a valuation?"]
    answers:
      en: "The buyer pays for the valuation: 5,000 denars for a flat, 8,000 for a house. The valuer must be on the bank's list, and the report is valid for six months."
      he: "הקונה משלם על השמאות: 5,000 דינר לדירה ו-8,000 לבית. השמאי חייב להיות מרשימת הבנק, והדוח תקף לחצי שנה."
      mk: "Процената ја плаќа купувачот: 5.000 денари за стан, 8.000 за куќа. Проценителот мора да е од листата на банката, а извештајот важи шест месеци."
      sq: "Vlerësimin e paguan blerësi: 5.000 denarë për banesë, 8.000 për shtëpi. Vlerësuesi duhet të jetë nga lista e bankës, dhe raporti vlen gjashtë muaj."
      sr: "Procenu plaća kupac: 5.000 denara za stan, 8.000 za kuću. Procenitelj mora biti sa liste banke, a izveštaj važi šest meseci."
