# Everything here is invented.
name: Studio Pruzhina Pilates
timezone: Europe/Skopje
faq:
  - topic: prices
    questions: ["How much are classes?", "Колку чини месечно?"]
    answers:
      en: "A single reformer class is 700 denars, a card of 8 is 4,400 and a card of 12 is 6,000. Mat classes are 350, a private lesson is 1,800 and a duet 2,600 for both. Students get 10% off."
      mk: "Еден час на реформер е 700 денари, карта од 8 е 4.400, а од 12 е 6.000. Час на подлога е 350, индивидуален 1.800, а во пар 2.600 за двајцата. Студентите имаат 10% попуст."
  - topic: payment
    answers:
      en: "Pay before class at the desk in cash or by card, Apple Pay included, or by bank transfer. We do not take euros or corporate fitness passes."
      mk: "Се плаќа пред час на рецепција во готово или со картичка, и со Apple Pay, или на сметка. Не примаме евра ниту корпоративни фитнес картички."
  - topic: getting_here
    questions: ["Where is the studio?"]
    answers:
      en: "We are at Brezova 41 in Aerodrom, on the ground floor, with the entrance from the courtyard next to the florist. Parking in the garage below is free for 90 minutes if we stamp your ticket. There is a bike rack by the door."
      mk: "На Брезова 41 во Аеродром сме, приземје, влез од дворот до цвеќарата. Паркингот во гаражата под нас е бесплатен 90 минути ако ви го печатиме тикетот. До вратата има држач за велосипеди."
  - topic: cancellation_and_lateness
    questions: ["What is the cancellation rule?"]
    answers:
      en: "Cancel at least 8 hours ahead or the class is taken off your card. We lock the door five minutes after the start, because nobody may join without the warm-up."
      mk: "Откажете најмалку 8 часа однапред, инаку часот се одбива од картата. Вратата ја заклучуваме пет минути по почетокот, бидејќи никој не смее да се вклучи без загревање."
  - topic: what_to_bring
    questions: ["What should I bring?"]
    answers:
      en: "Wear fitted clothes without zips and bring a water bottle. We train without shoes, and grip socks are compulsory; we sell them for 400 denars. Mats and small towels are provided."
      mk: "Облечете тесна облека без патенти и понесете шише вода. Вежбаме без патики, а чорапи против лизгање се задолжителни; ги продаваме по 400 денари. Подлоги и мали крпи има кај нас."
  - topic: changing_rooms
    answers:
      en: "There are two showers with shower gel and a hairdryer, and free lockers with a code lock. Lockers must be emptied after class."
      mk: "Има два туша со гел за туширање и фен, и бесплатни шкафчиња со шифра. Шкафчињата се празнат по часот."
  - topic: who_can_join
    questions: ["Is there an age limit?"]
    answers:
      en: "Classes are open to women and men from age 15, with no upper age limit. Under 18 you need a parent's signature. The Tuesday and Thursday evening groups are women only."
      mk: "Часовите се за жени и мажи од 15 години, без горна граница. Под 18 треба потпис од родител. Вечерните групи во вторник и четврток се само за жени."
  - topic: gift_vouchers
    answers:
      en: "We sell gift vouchers for any amount from 1,000 denars, printed in an envelope or sent as a PDF. They are valid for six months."
      mk: "Продаваме ваучери за подарок на кој било износ од 1.000 денари нагоре, печатени во плик или како PDF. Важат шест месеци."
  - topic: beginners
    questions: ["I have never done pilates, can I join?"]
    answers:
      en: "Everyone new to the reformer starts with one free introductory class, and you need not be fit or flexible. After about ten beginner classes you can move up a level. If you have trained on a reformer elsewhere, you may skip the intro."
      mk: "Секој што е нов на реформер почнува со еден бесплатен воведен час и не мора да сте во кондиција или флексибилни. По десетина почетни часови може на следно ниво. Ако сте вежбале на реформер на друго место, воведниот може да го прескокнете."
  - topic: reformer_or_mat
    questions: ["What is the difference between reformer and mat?"]
    answers:
      en: "The reformer is a sliding bed with springs that add resistance or support, while mat work uses your own body weight on the floor. The reformer is gentler on the joints. Our machines take up to 130 kg and 200 cm."
      mk: "Реформерот е лизгачки кревет со пружини што даваат отпор или потпора, а на подлога се вежба на под со сопствена тежина. Реформерот е поблаг за зглобовите. Нашите справи се до 130 кг и 200 см."
  - topic: class_size_and_waitlist
    answers:
      en: "Reformer groups have at most 6 people and mat groups 12, and a class runs even with just two. When a class is full you can join the waiting list, and we message you as soon as a place frees up."
      mk: "Во група на реформер има најмногу 6 луѓе, на подлога 12, а часот се одржува и со само двајца. Кога е полно, може на листа на чекање и ви пишуваме штом се ослободи место."
  - topic: card_validity
    questions: ["How long is my card valid?"]
    answers:
      en: "A card of 8 is valid for five weeks and a card of 12 for eight, counted from the first class. You can freeze it once for up to 14 days. Cards cannot be shared or refunded."
      mk: "Картата од 8 важи пет недели, а од 12 осум, сметано од првиот час. Може еднаш да ја замрзнете до 14 дена. Картите не се делат со друг и парите не се враќаат."
  - topic: pregnancy_and_postnatal
    questions: ["Can I train while pregnant?"]
    answers:
      en: "From week 14 you can join the prenatal group with a note from your gynaecologist. Come back eight weeks after birth, or twelve after a caesarean. We check for diastasis at your first class back."
      mk: "Од 14. недела може во групата за трудници, со потврда од гинеколог. Вратете се осум недели по породување, или дванаесет по царски рез. На првиот час потоа проверуваме за дијастаза."
  - topic: injuries
    answers:
      en: "With back pain, scoliosis, a disc problem or a bad knee, take one private lesson first so that we can adapt the exercises. After surgery we need written clearance from your doctor or physiotherapist."
      mk: "Со болки во грбот, сколиоза, дискус или повредено колено, земете прво еден индивидуален час за да ги приспособиме вежбите. По операција бараме писмено одобрение од лекар или физиотерапевт."
