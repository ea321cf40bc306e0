# Everything here is invented.
name: Prava Linija Chiropractic
timezone: Europe/Skopje
faq:
  - topic: prices
    questions: ["How much is a session?", "What are your prices?"]
    answers:
      en: "The first visit with an examination is 2,400 denars and each later adjustment is 1,500. A pack of six costs 7,800, and pensioners get 15% off."
      he: "ביקור ראשון עם בדיקה עולה 2,400 דינר וכל טיפול המשך 1,500. כרטיסייה של שישה טיפולים עולה 7,800, ולפנסיונרים יש 15% הנחה."
      mk: "Првата посета со преглед е 2.400 денари, а секое следно наместување 1.500. Пакет од шест чини 7.800, а пензионерите имаат 15% попуст."
      sq: "Vizita e parë me kontroll kushton 2.400 denarë dhe çdo seancë tjetër 1.500. Paketa me gjashtë seanca është 7.800, ndërsa pensionistët kanë 15% zbritje."
      sr: "Prva poseta sa pregledom je 2.400 denara, a svako sledeće nameštanje 1.500. Paket od šest košta 7.800, a penzioneri imaju 15% popusta."
  - topic: payment
    questions: ["Can I pay by card?"]
    answers:
      en: "You pay after the treatment, in cash or by Visa or Mastercard. We take denars only, no euros. Packs can be paid in two instalments."
      he: "משלמים אחרי הטיפול, במזומן או בוויזה או מאסטרקארד. מקבלים רק דינרים, לא יורו. כרטיסייה אפשר לחלק לשני תשלומים."
      mk: "Се плаќа по третманот, во готово или со Visa и Mastercard. Примаме само денари, не евра. Пакетите може да се платат на две рати."
      sq: "Paguani pas trajtimit, me para në dorë ose me Visa a Mastercard. Pranojmë vetëm denarë, jo euro. Paketat mund të paguhen në dy këste."
      sr: "Plaća se posle tretmana, gotovinom ili Visa i Mastercard karticom. Primamo samo denare, ne evre. Paketi mogu na dve rate."
  - topic: location
    questions: ["Where are you?"]
    answers:
      en: "We are at Lipova 18 in Karposh 3, on the second floor above the bakery, and there is a lift. Buses 2 and 22 stop 100 metres away."
      he: "אנחנו ברחוב ליפובה 18 בקרפוש 3, קומה שנייה מעל המאפייה, ויש מעלית. קווים 2 ו-22 עוצרים 100 מטר מאיתנו."
      mk: "Се наоѓаме на Липова 18 во Карпош 3, на втори кат над пекарата, има лифт. Автобусите 2 и 22 застануваат на 100 метри."
      sq: "Jemi në rrugën Lipova 18 në Karposh 3, kati i dytë mbi furrë, dhe ka ashensor. Autobusët 2 dhe 22 ndalojnë 100 metra larg."
      sr: "Nalazimo se u Lipovoj 18 u Karpošu 3, na drugom spratu iznad pekare, ima lift. Autobusi 2 i 22 staju na 100 metara."
  - topic: parking
    answers:
      en: "We have three free spaces behind the building, marked with our logo. If they are taken, street parking is 30 denars an hour, paid by SMS."
      he: "יש לנו שלוש חניות בחינם מאחורי הבניין, מסומנות בלוגו שלנו. אם הן תפוסות, חניה ברחוב עולה 30 דינר לשעה, בתשלום ב-SMS."
      mk: "Имаме три бесплатни места зад зградата, означени со нашето лого. Ако се зафатени, на улица е 30 денари од час, со СМС."
      sq: "Kemi tri vende falas pas ndërtesës, të shënuara me logon tonë. Nëse janë të zëna, parkimi në rrugë është 30 denarë ora, me SMS."
      sr: "Imamo tri besplatna mesta iza zgrade, označena našim logom. Ako su zauzeta, na ulici je 30 denara na sat, preko SMS-a."
  - topic: cancellation_policy
    questions: ["What is your cancellation policy?"]
    answers:
      en: "Cancelling or moving a visit is free up to 12 hours before. Later than that, or if you do not turn up, we charge 700 denars."
      he: "ביטול או הזזה של תור הם בחינם עד 12 שעות לפני. מאוחר יותר, או אם לא הגעתם, אנחנו גובים 700 דינר."
      mk: "Откажување или поместување е бесплатно до 12 часа пред терминот. Подоцна, или ако не дојдете, наплаќаме 700 денари."
      sq: "Anulimi ose shtyrja është falas deri 12 orë para terminit. Më vonë, ose nëse nuk vini, paguani 700 denarë."
      sr: "Otkazivanje ili pomeranje je besplatno do 12 sati pre termina. Kasnije, ili ako ne dođete, naplaćujemo 700 denara."
  - topic: insurance_and_referral
    questions: ["Do you take insurance?", "Ми треба ли упат?"]
    answers:
      en: "You do not need a doctor's referral. The state health fund does not cover chiropractic, but we give you an itemised invoice to claim from private insurance."
      he: "לא צריך הפניה מרופא. קופת החולים לא מכסה כירופרקטיקה, אבל ניתן לכם חשבונית מפורטת להחזר מביטוח פרטי."
      mk: "Не ви треба упат од лекар. Фондот не покрива киропрактика, но издаваме детална фактура за рефундација од приватно осигурување."
      sq: "Nuk ju duhet udhëzim nga mjeku. Fondi shëndetësor nuk e mbulon kiropraktikën, por japim faturë të detajuar për rimbursim nga sigurimi privat."
      sr: "Ne treba vam uput lekara. Državni fond ne pokriva kiropraktiku, ali izdajemo detaljan račun za refundaciju od privatnog osiguranja."
  - topic: first_visit
    questions: ["What happens at the first visit?"]
    answers:
      en: "The first visit takes about 50 minutes: a talk, a posture and movement examination and, if it is safe, the first adjustment. Come ten minutes early to fill in a health form."
      he: "הביקור הראשון נמשך כ-50 דקות: שיחה, בדיקת יציבה ותנועה, ואם זה בטוח גם טיפול ראשון. הגיעו עשר דקות לפני כדי למלא שאלון בריאות."
      mk: "Првата посета трае околу 50 минути: разговор, преглед на држењето и движењето и, ако е безбедно, прво наместување. Дојдете десет минути порано за здравствен прашалник."
      sq: "Vizita e parë zgjat rreth 50 minuta: bisedë, kontroll i qëndrimit e lëvizjes dhe, nëse është e sigurt, trajtimi i parë. Ejani dhjetë minuta më herët për të plotësuar formularin shëndetësor."
      sr: "Prva poseta traje oko 50 minuta: razgovor, pregled držanja i pokreta i, ako je bezbedno, prvo nameštanje. Dođite deset minuta ranije da popunite zdravstveni upitnik."
  - topic: what_to_wear
    answers:
      en: "You stay dressed, so wear something soft such as a tracksuit or leggings, not jeans or a skirt. Take off necklaces and earrings. There is a changing room if you come from work."
      he: "נשארים לבושים, אז בואו במשהו רך כמו טרנינג או טייץ, לא ג'ינס או חצאית. יש להוריד שרשראות ועגילים. יש חדר הלבשה אם אתם באים מהעבודה."
      mk: "Останувате облечени, па носете нешто меко како тренерки или хеланки, не фармерки или здолниште. Извадете ланчиња и обетки. Има соблекувална ако доаѓате од работа."
      sq: "Qëndroni të veshur, prandaj vishni diçka të butë si tuta ose streçe, jo xhinse a fund. Hiqni varëset dhe vathët. Ka dhomë zhveshjeje nëse vini nga puna."
      sr: "Ostajete obučeni, pa nosite nešto mekano kao trenerku ili helanke, ne farmerke ili suknju. Skinite lančiće i minđuše. Imamo svlačionicu ako dolazite s posla."
  - topic: scans
    questions: ["Do I need an X-ray first?"]
    answers:
      en: "You do not need a scan to start, and we do not take X-rays here. If you have an X-ray or MRI from the last two years, bring it on paper, CD or USB."
      he: "לא צריך צילום כדי להתחיל, ואנחנו לא עושים רנטגן במקום. אם יש לכם צילום או MRI מהשנתיים האחרונות, הביאו אותו מודפס, בדיסק או ב-USB."
      mk: "Не ви треба снимка за да почнете, а кај нас не се снима рендген. Ако имате рендген или магнетна од последните две години, донесете ја на хартија, ЦД или УСБ."
      sq: "Nuk ju duhet incizim për të filluar dhe ne nuk bëjmë rëntgen këtu. Nëse keni rëntgen ose rezonancë nga dy vitet e fundit, silleni në letër, CD ose USB."
      sr: "Snimak vam ne treba za početak, a kod nas se rendgen ne radi. Ako imate rendgen ili magnetnu iz poslednje dve godine, ponesite na papiru, CD-u ili USB-u."
  - topic: pain_and_cracking
    questions: ["Does an adjustment hurt?"]
    answers:
      en: "An adjustment feels like quick pressure and rarely hurts. The popping sound is gas in the joint, not bone. If you dislike cracking, we use a gentle hand-held instrument instead."
      he: "הטיפול מרגיש כמו לחיצה מהירה ורק לעתים רחוקות כואב. הקנאק הוא גז במפרק, לא עצם. מי שלא אוהב קנאקים יטופל במכשיר ידני עדין."
      mk: "Наместувањето се чувствува како брз притисок и ретко боли. Крцкањето е гас во зглобот, не коска. Ако не сакате крцкање, користиме нежен рачен инструмент."
      sq: "Trajtimi ndihet si një shtypje e shpejtë dhe rrallë dhemb. Kërcitja është gaz në nyjë, jo kockë. Nëse nuk ju pëlqen kërcitja, përdorim një instrument të butë dore."
      sr: "Nameštanje se oseća kao brz pritisak i retko boli. Krckanje je gas u zglobu, a ne kost. Ako ne volite krckanje, koristimo blag ručni instrument."
  - topic: after_adjustment
    answers:
      en: "Mild soreness for a day or two is normal, and a cold pack for 15 minutes helps. You can drive and go back to desk work straight away, but skip the gym and heavy lifting for 48 hours."
      he: "רגישות קלה ליום-יומיים היא נורמלית, וקרח לרבע שעה עוזר. אפשר לנהוג ולחזור לעבודה משרדית מיד, אבל בלי חדר כושר והרמת משאות ל-48 שעות."
      mk: "Блага болка ден-два потоа е нормална, а помага ладна облога 15 минути. Веднаш може да возите и да работите во канцеларија, но без теретана и кревање тешко 48 часа."
      sq: "Një dhimbje e lehtë për një a dy ditë është normale dhe kompresa e ftohtë për 15 minuta ndihmon. Mund të vozitni dhe të ktheheni në zyrë menjëherë, por pa palestër e pesha për 48 orë."
      sr: "Blag bol dan-dva posle je normalan, a pomaže hladna obloga 15 minuta. Odmah možete da vozite i radite u kancelariji, ali bez teretane i dizanja tereta 48 sati."
  - topic: number_of_sessions
    questions: ["How many sessions will I need?"]
    answers:
      en: "Most people need four to eight visits, twice a week at first and then weekly. Many feel a change by the third. After that, a maintenance visit every six weeks is optional."
      he: "רוב האנשים צריכים ארבעה עד שמונה טיפולים, בהתחלה פעמיים בשבוע ואחר כך פעם בשבוע. רבים מרגישים שינוי עד השלישי. בהמשך אפשר, לא חובה, לבוא לתחזוקה כל שישה שבועות."
      mk: "На повеќето им требаат четири до осум посети, прво двапати неделно, а потоа еднаш. Многумина чувствуваат промена до третата. Потоа, по желба, одржување на секои шест недели."
      sq: "Shumicës i duhen katër deri tetë vizita, në fillim dy herë në javë e pastaj një herë. Shumë ndiejnë ndryshim deri në të tretën. Më pas, sipas dëshirës, mirëmbajtje çdo gjashtë javë."
      sr: "Većini treba četiri do osam dolazaka, prvo dvaput nedeljno, zatim jednom. Mnogi osete promenu do trećeg. Posle toga, po želji, održavanje na šest nedelja."
  - topic: pregnancy
    questions: ["Can I come while pregnant?"]
    answers:
      en: "We treat pregnant women from week 13 to week 38 with their gynaecologist's approval, on a table with an opening for the belly. After birth wait six weeks, or ten after a caesarean."
      he: "מטפלים בנשים בהיריון משבוע 13 עד 38 באישור רופא הנשים, על מיטה עם פתח לבטן. אחרי לידה מחכים שישה שבועות, ואחרי קיסרי עשרה."
      mk: "Примаме трудници од 13. до 38. недела со одобрение од гинеколог, на маса со отвор за стомакот. По породување почекајте шест недели, а по царски рез десет."
      sq: "Trajtojmë gratë shtatzëna nga java 13 deri në 38 me lejen e gjinekologut, në shtrat me hapje për barkun. Pas lindjes prisni gjashtë javë, ose dhjetë pas prerjes cezariane."
      sr: "Primamo trudnice od 13. do 38. nedelje uz odobrenje ginekologa, na stolu sa otvorom za stomak. Posle porođaja sačekajte šest nedelja, a posle carskog reza deset."
  - topic: contraindications
    questions: ["Who should not be adjusted?"]
    answers:
      en: "We do not adjust people with severe osteoporosis, a recent fracture or spinal surgery in the past year. With a herniated disc, metal screws or blood thinners we use only gentle techniques, after seeing your reports."
      he: "לא מטפלים במי שיש לו אוסטאופורוזיס חמור, שבר טרי או ניתוח גב בשנה האחרונה. עם פריצת דיסק, ברגים או מדללי דם עובדים רק בשיטות עדינות, אחרי עיון במסמכים."
      mk: "Не наместуваме лица со тешка остеопороза, свежа скршеница или операција на рбетот во последната година. Со дискус хернија, шрафови или лекови за разредување крв работиме само нежни техники, по увид во наодите."
      sq: "Nuk trajtojmë persona me osteoporozë të rëndë, thyerje të freskët ose operacion të shtyllës kurrizore në vitin e fundit. Me hernie diskale, vida metalike ose hollues gjaku përdorim vetëm teknika të buta, pasi t'i shohim raportet."
      sr: "Ne nameštamo osobe sa teškom osteoporozom, svežim prelomom ili operacijom kičme u poslednjih godinu dana. Kod diskus hernije, šrafova ili lekova za razređivanje krvi radimo samo blage tehnike, po uvidu u nalaze."
