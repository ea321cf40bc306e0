# Everything here is invented.
name: Saldo Most Accounting
timezone: Europe/Skopje
faq:
  - topic: prices
    questions: ["How much do you charge?", "Колку чини сметководство?"]
    answers:
      en: "Monthly bookkeeping is 3,000 denars for a sole trader, 5,000 for a company and 8,000 for a VAT-registered company; a dormant company pays 1,000. Annual accounts cost one extra monthly fee. A one-off consultation is 1,500 an hour."
      mk: "Месечното сметководство е 3.000 денари за трговец поединец, 5.000 за фирма и 8.000 за ДДВ обврзник; фирма во мирување плаќа 1.000. Завршната сметка чини уште еден месечен надомест. Еднократна консултација е 1.500 од час."
  - topic: payment
    questions: ["How do I pay you?"]
    answers:
      en: "We invoice on the 1st and you pay by bank transfer by the 15th, in denars or euros. We take no cash or cards. Pay for a year in advance and one month is free."
      mk: "Фактурираме на први, а плаќате на сметка до 15-ти, во денари или евра. Не примаме готовина ни картички. Ако платите година однапред, еден месец е гратис."
  - topic: location
    questions: ["Where is the office?"]
    answers:
      en: "We are at Dabova 27 in Kisela Voda, on the ground floor next to the post office. The entrance is from the courtyard and has no steps."
      mk: "Се наоѓаме на Дабова 27 во Кисела Вода, на приземје до поштата. Влезот е од дворот и нема скали."
  - topic: parking
    answers:
      en: "Use the garage under the supermarket across the road; we stamp your ticket for one free hour. Don't park on the pavement, cars get towed."
      mk: "Користете ја гаражата под маркетот спроти нас; ви го заверуваме билетот за еден бесплатен час. Не паркирајте на тротоар, крева пајак."
  - topic: sending_documents
    questions: ["How do I send you my invoices?"]
    answers:
      en: "Upload invoices, receipts and bank statements to our client portal by the 5th of each month; clear phone photos are fine. You can also leave paper in the locked box by our door at any time. Please don't send them on WhatsApp."
      mk: "Фактурите, сметките и изводите прикачете ги на нашиот портал до 5-ти во месецот; може и јасни слики од телефон. Хартиите може во секое време да ги оставите во заклученото сандаче до вратата. Ве молиме не праќајте ги на WhatsApp."
  - topic: contract
    questions: ["Is there a minimum contract?"]
    answers:
      en: "There is no minimum term. You can end the contract with 30 days' notice by email, with no penalty, and we hand back all your books within a week."
      mk: "Нема минимален рок. Договорот може да го раскинете по е-пошта со отказен рок од 30 дена, без пенали, а сите книги ви ги враќаме за една недела."
  - topic: remote_clients
    answers:
      en: "You never have to come in: we have clients all over the country and abroad. We meet on Teams and sign our contract electronically."
      mk: "Воопшто не мора да доаѓате: имаме клиенти низ целата држава и во странство. Состаноците се на Teams, а договорот го потпишуваме електронски."
  - topic: confidentiality
    questions: ["Is my data safe with you?"]
    answers:
      en: "Your records are encrypted, backed up every night and shown only to people you name in writing. We are happy to sign an NDA, and we never ask for your e-banking password."
      mk: "Вашите податоци се шифрирани, секоја ноќ правиме резервна копија и ги покажуваме само на лица што писмено ќе ги наведете. Потпишуваме договор за доверливост и никогаш не бараме лозинка за е-банкарство."
  - topic: company_registration
    questions: ["Can you open a company for me?"]
    answers:
      en: "We register a limited company in three working days for 4,500 denars, stamp included. We need your ID or passport, three possible names and an address, which can be your home. Foreigners can be sole owners."
      mk: "ДОО или ДООЕЛ регистрираме за три работни дена за 4.500 денари, со вклучен печат. Ни требаат лична карта или пасош, три предлог имиња и адреса, која може да биде домашната. Странец може да биде единствен сопственик."
  - topic: vat_registration
    questions: ["When do I have to register for VAT?"]
    answers:
      en: "VAT registration is compulsory once yearly turnover passes 2 million denars, and you can register voluntarily below that. We watch your turnover, warn you as you get close and file the application for free."
      mk: "Регистрацијата за ДДВ е задолжителна кога годишниот промет ќе надмине 2 милиона денари, а под тоа може доброволно. Го следиме вашиот промет, ве предупредуваме кога ќе се приближите и бесплатно ја поднесуваме пријавата."
  - topic: payroll
    answers:
      en: "Payroll is 300 denars per employee a month, including contribution calculations and emailed payslips. Send hours and sick notes by the 3rd, and tell us about a new hire two days before they start."
      mk: "Пресметката на плата е 300 денари по вработен месечно, со пресметани придонеси и платни листи по е-пошта. Часовите и боледувањата пратете ги до 3-ти, а за нов вработен јавете два дена пред да почне."
  - topic: freelance_income
    questions: ["I freelance for foreign clients, how do I pay tax?"]
    answers:
      en: "You don't need a company for freelance income from abroad, including Upwork, Payoneer and YouTube. It is reported by the 10th of the following month and taxed at 10%. We file each report for 500 denars and can catch up on past years."
      mk: "За фриленс приходи од странство, вклучително Upwork, Payoneer и YouTube, не ви треба фирма. Се пријавуваат до 10-ти следниот месец и данокот е 10%. Секоја пријава ја поднесуваме за 500 денари, а средуваме и минати години."
  - topic: tax_inspection
    questions: ["What happens if I get a tax inspection?"]
    answers:
      en: "If the tax office announces an inspection, forward us the notice the same day and sign nothing until we have seen it. We attend with you at no extra charge, and if a fine is our mistake, we pay it."
      mk: "Ако УЈП најави контрола, препратете ни го известувањето истиот ден и не потпишувајте ништо додека не го видиме. Присуствуваме со вас без доплата, а ако казната е по наша грешка, ја плаќаме ние."
  - topic: changing_accountant
    questions: ["Can I move to you from my current accountant?"]
    answers:
      en: "You can move to us in any month, not only in January. We collect the books from your previous accountant ourselves and check the current year for errors free of charge. The handover takes about ten days."
      mk: "Кај нас може да преминете во кој било месец, не само во јануари. Книгите сами ги преземаме од претходниот сметководител и бесплатно ја проверуваме тековната година за грешки. Преземањето трае околу десет дена."
