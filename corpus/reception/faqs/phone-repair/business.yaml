# Everything here is invented.
name: Piksel Doktor Phone Repair
timezone: Europe/Skopje
faq:
  - topic: prices
    questions: ["How much is a new screen?", "Sa kushton riparimi?"]
    answers:
      mk: "Екран за Samsung A серија е од 2.800 денари, за iPhone 11 е 3.500, а за iPhone 13 е 6.200. Батерија е од 1.500 до 2.900, приклучок за полнење 1.200, задно стакло 2.000. Работата е вклучена во цената."
      sq: "Ekrani për Samsung seria A kushton nga 2.800 denarë, për iPhone 11 3.500 dhe për iPhone 13 6.200. Bateria 1.500 deri 2.900, porta e karikimit 1.200, xhami i pasmë 2.000. Puna përfshihet në çmim."
  - topic: payment
    questions: ["Do you accept cards?"]
    answers:
      mk: "Плаќате при подигнување, со картичка или во готово, во денари или евра. Не даваме на рати. Секогаш добивате фискална сметка, а за фирми издаваме фактура."
      sq: "Paguani kur ta merrni, me kartelë ose me para në dorë, në denarë ose euro. Nuk japim me këste. Gjithmonë merrni kupon fiskal, kurse për firmat lëshojmë faturë."
  - topic: location_and_parking
    questions: ["Where is the shop?", "Is there parking?"]
    answers:
      mk: "Во ТЦ Јавор во Чаир сме, прв кат, локал 23, спроти аптеката; има лифт. Подземната гаража на центарот е бесплатна првиот час, потоа е 40 денари од час."
      sq: "Jemi në QT Javor në Çair, kati i parë, lokali 23, përballë barnatores; ka ashensor. Garazhi nëntokësor i qendrës është falas orën e parë, pastaj 40 denarë ora."
  - topic: repair_time
    questions: ["How long does a repair take?"]
    answers:
      mk: "Екран менуваме за еден час, а батерија за 30 минути. Поправка на матична плоча трае три до пет дена. Ако делот треба да се нарача, додајте два работни дена."
      sq: "Ekranin e ndërrojmë për një orë, baterinë për 30 minuta. Riparimi i pllakës amë zgjat tri deri në pesë ditë. Nëse pjesa duhet porositur, shtoni dy ditë pune."
  - topic: warranty
    answers:
      mk: "Даваме шест месеци гаранција за екрани и други делови, а една година за батерии. Не важи ако телефонот падне, се наводени или го отвори друг сервис."
      sq: "Japim gjashtë muaj garanci për ekranet dhe pjesët e tjera, dhe një vit për bateritë. Nuk vlen nëse telefoni bie, laget ose e hap një servis tjetër."
  - topic: diagnosis_fee
    questions: ["Do you charge to look at it?"]
    answers:
      mk: "Дијагностиката е 300 денари и се одбива од цената ако го поправите кај нас. Ако не може да се поправи, не плаќате ништо. Не почнуваме додека не ја одобрите цената."
      sq: "Diagnostikimi kushton 300 denarë dhe zbritet nga çmimi nëse e riparoni te ne. Nëse nuk riparohet dot, nuk paguani asgjë. Nuk fillojmë pa e miratuar ju çmimin."
  - topic: mail_in
    questions: ["Can I send my phone by courier?"]
    answers:
      mk: "Пратете го по карго од кој било град во Македонија, во цврста кутија, со ливче со име, број и опис на дефектот. Вие ја плаќате испораката до нас, а враќањето е на наша сметка. Од странство не примаме пратки."
      sq: "Dërgojeni me kargo nga çdo qytet i Maqedonisë, në kuti të fortë, me një letër me emrin, numrin dhe përshkrimin e defektit. Dërgesën deri te ne e paguani ju, kthimin e paguajmë ne. Nuk pranojmë pako nga jashtë."
  - topic: collection
    questions: ["What do I need to pick up my phone?"]
    answers:
      mk: "Телефонот го подигнувате со приемното ливче, или со лична карта ако сте го изгубиле. Може да го земе и друг, ако го носи ливчето. Готовите телефони ги чуваме 60 дена."
      sq: "Telefonin e merrni me fletëpranimin, ose me letërnjoftim nëse e keni humbur. Mund ta marrë edhe dikush tjetër, nëse e sjell fletën. Telefonat e gatshëm i mbajmë 60 ditë."
  - topic: water_damage
    questions: ["My phone got wet, what do I do?"]
    answers:
      mk: "Исклучете го веднаш, не го полнете и не го ставајте во ориз или под фен. Донесете го во рок од 24 часа; ултразвучното чистење е 1.000 денари и спасуваме околу седум од десет телефони."
      sq: "Fikeni menjëherë, mos e karikoni dhe mos e futni në oriz a nën tharëse. Silleni brenda 24 orësh; pastrimi me ultratinguj kushton 1.000 denarë dhe shpëtojmë rreth shtatë nga dhjetë telefona."
  - topic: data_and_passcode
    questions: ["Will I lose my data?", "Do you need my PIN?"]
    answers:
      mk: "Поправката не брише ништо, но сепак направете бекап. Не ви отвораме слики ни пораки. Шифрата не мора да ја оставите; тогаш телефонот го тестираме заедно кога ќе дојдете."
      sq: "Riparimi nuk fshin asgjë, por prapë bëni një kopje rezervë. Nuk i hapim fotot as mesazhet tuaja. Kodin nuk keni pse ta lini; atëherë e testojmë bashkë kur të vini."
  - topic: parts_quality
    questions: ["Are the parts original?"]
    answers:
      mk: "За Samsung ставаме само оригинални делови. За iPhone бирате меѓу оригинал и квалитетна копија; со копијата се појавува порака за непознат дел, но Face ID работи нормално."
      sq: "Për Samsung vendosim vetëm pjesë origjinale. Për iPhone zgjidhni mes origjinalit dhe një kopjeje cilësore; me kopjen del mesazhi për pjesë të panjohur, por Face ID punon normalisht."
  - topic: locked_phones
    answers:
      mk: "Не вадиме iCloud или Google заклучување и не менуваме IMEI. Отклучување од оператор правиме за 900 денари, само со доказ за купување."
      sq: "Nuk e heqim bllokimin e iCloud apo Google dhe nuk e ndryshojmë IMEI-n. Zhbllokimin nga operatori e bëjmë për 900 denarë, vetëm me dëshmi blerjeje."
  - topic: loan_phone
    questions: ["Do you have a replacement phone I can use?"]
    answers:
      mk: "Ако поправката трае подолго од еден ден, бесплатно ви даваме обичен Android со полнач, со кауција од 1.500 денари. Ќе ви ја префрлиме SIM картичката; Viber и WhatsApp работат на него."
      sq: "Nëse riparimi zgjat më shumë se një ditë, ju japim falas një Android të thjeshtë me karikues, me depozitë 1.500 denarë. Jua kalojmë kartelën SIM; Viber dhe WhatsApp punojnë në të."
  - topic: buyback
    questions: ["Do you buy old phones?"]
    answers:
      mk: "Откупуваме телефони стари до пет години, и скршени, за готово на лице место; потребна е лична карта и да сте одјавени од сметките. Постари телефони и стари батерии примаме бесплатно за рециклирање."
      sq: "Blejmë telefona deri në pesë vjet të vjetër, edhe të thyer, me para në dorë aty për aty; duhet letërnjoftimi dhe të keni dalë nga llogaritë. Telefonat më të vjetër dhe bateritë e vjetra i marrim falas për riciklim."
