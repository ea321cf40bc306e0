# Everything here is invented.
name: Ordinacija Zdrav Dom
timezone: Europe/Skopje
faq:
  - topic: registering
    questions: ["How do I become your patient?", "Како да се префрлам кај вас?"]
    answers:
      en: "We are taking new patients aged 14 and over, from any municipality. Come in person with your ID card and sign one form; it is free. We notify your previous doctor and request your file ourselves."
      mk: "Примаме нови пациенти од 14 години нагоре, од која било општина. Дојдете лично со лична карта и потпишете еден образец; бесплатно е. Претходниот лекар го известуваме ние и сами го бараме картонот."
  - topic: prices
    questions: ["How much is a visit?"]
    answers:
      en: "Visits are free for registered patients with state insurance. Anyone else, foreigners included, pays 1,200 denars for an examination and 600 for a follow-up. Privately, an ECG is 500, an injection 200 and a drip 700."
      mk: "За наши пациенти со државно осигурување прегледите се бесплатни. Сите други, и странците, плаќаат 1.200 денари за преглед и 600 за контрола. Приватно, ЕКГ е 500, инјекција 200, а инфузија 700."
  - topic: payment
    answers:
      en: "You pay at the desk after the visit, in cash (denars only) or by card, phone payments included. You always get a fiscal receipt, and we can invoice a company."
      mk: "Се плаќа на шалтер по прегледот, во готово (само денари) или со картичка, може и со телефон. Секогаш добивате фискална сметка, а издаваме и фактура на фирма."
  - topic: directions_parking
    questions: ["Where is the practice?"]
    answers:
      en: "Jasenova 7 in Aerodrom, next to the post office; the entrance is from the courtyard. Street parking is 30 denars an hour, and bus 5 stops 100 metres away."
      mk: "Јасенова 7 во Аеродром, веднаш до поштата; влезот е од дворот. Паркингот на улица е 30 денари од час, а автобусот 5 застанува на 100 метри."
  - topic: accessibility
    questions: ["Is the practice wheelchair accessible?"]
    answers:
      en: "Everything is on the ground floor, with a ramp and an adapted toilet. We keep a wheelchair to lend at the door; ring the bell and someone will help you from the car. Guide dogs are welcome."
      mk: "Сè е на приземје, со рампа и приспособен тоалет. На влезот имаме количка за позајмување; заѕвонете и некој ќе ви помогне од колата. Кучиња водичи се добредојдени."
  - topic: walk_ins
    questions: ["Can I come without an appointment?"]
    answers:
      en: "Without an appointment we see only people who have just fallen ill, between booked patients, so expect to wait 30 to 60 minutes. If you have a fever or a cough, wear a mask and use the separate waiting room on the left."
      mk: "Без закажување примаме само акутно болни, меѓу закажаните пациенти, па се чека 30 до 60 минути. Ако имате температура или кашлате, ставете маска и седнете во посебната чекална лево."
  - topic: cancellation_policy
    answers:
      en: "There is no fee for cancelling or missing a visit, but please tell us at least three hours before. We hold your slot for 15 minutes; after that you wait for the first gap."
      mk: "Не наплаќаме за откажан или пропуштен преглед, но јавете ни барем три часа порано. Терминот го чуваме 15 минути; потоа чекате прва празнина."
  - topic: records_privacy
    questions: ["Can I get a copy of my medical record?"]
    answers:
      en: "Ask at the desk with your ID and a free copy of your record is ready in five working days. We tell nobody about your health, not even family or an employer, without your written consent."
      mk: "Побарајте на шалтер со лична карта и бесплатна копија од картонот е готова за пет работни дена. Без ваша писмена согласност не даваме податоци за вашето здравје никому, ниту на семејството или работодавачот."
  - topic: repeat_prescriptions
    questions: ["How do I renew my prescription?"]
    answers:
      en: "For regular medication, message us the name and dose; the e-prescription is in any pharmacy by the next working day and can cover up to six months. Antibiotics and sedatives are never prescribed without an examination."
      mk: "За редовна терапија пишете ни го лекот и дозата; е-рецептот е во секоја аптека до следниот работен ден и може да важи до шест месеци. Антибиотици и седативи не препишуваме без преглед."
  - topic: sick_leave
    questions: ["I need a sick note for work", "Ми треба боледување"]
    answers:
      en: "Sick leave is opened only after an examination and cannot be backdated. We can give up to 15 days; anything longer goes to the Fund's commission. The note is emailed to you the day the leave ends."
      mk: "Боледување отвораме само по преглед и не може наназад. Ние даваме до 15 дена, а за подолго одлучува комисијата на Фондот. Потврдата ви ја праќаме на е-пошта на денот кога се затвора."
  - topic: referrals
    questions: ["How do I get a referral to a specialist?"]
    answers:
      en: "A first referral to a specialist needs a visit with us; for a follow-up just send a photo of the specialist's report. Referrals are electronic, so there is nothing to collect. You may choose the hospital, and the date arrives by SMS."
      mk: "За прв упат за специјалист треба преглед кај нас; за контролен доволно е да пратите слика од извештајот. Упатите се електронски и не се подигаат. Болницата ја бирате вие, а датумот стигнува по СМС."
  - topic: blood_tests
    answers:
      en: "We draw blood on Tuesdays and Thursdays from 7:30 to 9:00. Fast for 12 hours beforehand; plain water is fine, coffee is not. Results are emailed the next afternoon."
      mk: "Крв вадиме во вторник и четврток од 7:30 до 9:00. Не јадете 12 часа претходно; вода може, кафе не. Резултатите ги праќаме на е-пошта следното попладне."
  - topic: home_visits
    questions: ["Does the doctor make house calls?"]
    answers:
      en: "We visit registered patients who cannot leave home, in Aerodrom and Kisela Voda only. Ask by 11:00 and the doctor comes the same afternoon. It costs 1,500 denars and is free for those over 80."
      mk: "Во домашна посета одиме кај наши пациенти што не можат да излезат, само во Аеродром и Кисела Вода. Побарајте до 11:00 и лекарот доаѓа истото попладне. Чини 1.500 денари, а за постари од 80 е бесплатно."
  - topic: flu_vaccine
    questions: ["Do you give flu shots?"]
    answers:
      en: "Flu vaccines arrive in mid-October. They are free for over 65s, pregnant women and the chronically ill, and 750 denars for everyone else. Do not come with a fever, and plan to stay 15 minutes afterwards."
      mk: "Вакцините против грип стигнуваат во средината на октомври. Бесплатни се за постари од 65, бремени и хронично болни, а за другите се 750 денари. Не доаѓајте со температура и планирајте да останете 15 минути потоа."
