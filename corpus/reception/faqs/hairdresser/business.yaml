# Everything here is invented.
name: Kadrica Hair Salon
timezone: Europe/Skopje
faq:
  - topic: prices
    questions: ["How much is a haircut?", "Колку чини фарбање?"]
    answers:
      en: "Women's cut with wash and blow-dry is 900 denars, men's cut 400, blow-dry alone 450. Roots are 1,400 and balayage starts at 4,000. Hair below the shoulder blades adds 300."
      mk: "Женско шишање со миење и фенирање е 900 денари, машко 400, само фенирање 450. Израсток е 1.400, балејаж од 4.000. За коса под плешките се доплаќа 300."
  - topic: payment
    answers:
      en: "Cash or card, in denars only. Bills over 4,000 can be split into three interest-free instalments on a Macedonian credit card."
      mk: "Во готово или со картичка, само во денари. Сметки над 4.000 може да се поделат на три рати без камата со македонска кредитна картичка."
  - topic: location_and_parking
    questions: ["Where is the salon?"]
    answers:
      en: "We are at Lipov Drvored 21 in Aerodrom, on the ground floor between the bakery and the florist. Park at the market opposite; we stamp your ticket for two free hours."
      mk: "Сме на Липов Дрворед 21 во Аеродром, на приземје меѓу пекарата и цвеќарницата. Паркирајте кај пазарот спроти; ви го заверуваме билетот за два бесплатни часа."
  - topic: walk_ins
    questions: ["Do I need an appointment?"]
    answers:
      en: "Men's cuts and fringe trims need no appointment; the wait is usually under 20 minutes. Everything else, and anything on a Saturday, is by appointment only."
      mk: "За машко шишање и поткастрување шишки не треба термин; обично се чека до 20 минути. Сè друго, и сè во сабота, е само со закажување."
  - topic: cancellation
    answers:
      en: "Cancel by message by 6 pm the day before and there is no fee. After two missed appointments we ask you to pay in advance."
      mk: "Откажете со порака до 18 часот претходниот ден и нема наплата. По два пропуштени термина бараме плаќање однапред."
  - topic: children
    questions: ["Do you cut children's hair?"]
    answers:
      en: "We cut children from one year old, 300 denars up to age 12. There is a car-shaped chair and cartoons, and little ones can sit on a parent's lap."
      mk: "Шишаме деца од една година, 300 денари до 12 години. Имаме столче во форма на автомобил и цртани, а најмалите може да седат кај родител во скут."
  - topic: products_for_sale
    answers:
      en: "We sell the shampoos, masks and heat protection we use, from 650 denars, including a purple shampoo for blondes. Bring the empty bottle back and a refill is 20% cheaper. We don't ship."
      mk: "Ги продаваме шампоните, маските и заштитата од топлина што ги користиме, од 650 денари, и виолетов шампон за руса коса. Со празното шише дополнувањето е 20% поевтино. Не праќаме по пошта."
  - topic: redo_policy
    questions: ["What if I don't like the result?"]
    answers:
      en: "Tell us within ten days and we adjust the cut or shade free, with a different stylist if you prefer. We don't give refunds."
      mk: "Кажете ни во рок од десет дена и бесплатно ќе ја поправиме фризурата или нијансата, кај друг фризер ако сакате. Пари не враќаме."
  - topic: patch_test
    questions: ["Do I need an allergy test before colour?"]
    answers:
      en: "Before your first colour with us, or after a gap of over a year, we do a skin test behind the ear at least 48 hours ahead. It is free and takes five minutes."
      mk: "Пред првото фарбање кај нас, или по пауза подолга од година, правиме тест на кожата зад уво најмалку 48 часа порано. Бесплатен е и трае пет минути."
  - topic: going_blonde
    answers:
      en: "Going from dark or box-dyed hair to blonde takes two or three visits, six weeks apart, and we test a strand first. We don't bleach hair that has henna on it."
      mk: "Од темна или дома фарбана коса до руса се стигнува за две до три посети на по шест недели, а прво тестираме прамен. Не бланшираме коса на која има кана."
  - topic: keratin
    questions: ["Tell me about keratin straightening"]
    answers:
      en: "Our formaldehyde-free keratin costs 5,000 denars, takes three hours and keeps hair smooth for about four months. Don't wash or tie it for 48 hours, then use sulphate-free shampoo."
      mk: "Нашиот кератин без формалдехид чини 5.000 денари, се прави три часа и ја држи косата мазна околу четири месеци. Не ја мијте и не ја врзувајте 48 часа, потоа користете шампон без сулфати."
  - topic: bridal
    questions: ["Do you do wedding hair?"]
    answers:
      en: "Bridal hair is 4,500 denars including a trial a month before; bring your veil to it. We come to your home or hotel in Skopje for 1,500 more. Bridesmaids and mothers are 1,200 each."
      mk: "Невестинска фризура е 4.500 денари со проба еден месец претходно; на пробата понесете го превезот. Доаѓаме дома или во хотел во Скопје за уште 1.500. Деверуши и мајки по 1.200."
  - topic: hair_donation
    answers:
      en: "Donate 30 cm or more for children's wigs and your cut is free; we send the plait to the charity ourselves. Dyed or grey hair is accepted, bleached hair is not."
      mk: "Донирајте 30 см или повеќе за детски перики и шишањето е бесплатно; плетенката ние ја праќаме до здружението. Се прифаќа фарбана и седа коса, бланширана не."
  - topic: private_room
    questions: ["Do you have a private area for women with hijab?"]
    answers:
      en: "We have a closed room with its own basin and no street window, where no men enter. It is for covered women and anyone with hair loss who wants privacy, at no extra cost; ask for it when booking."
      mk: "Имаме затворена соба со свој мијалник и без прозорец кон улица, во која не влегуваат мажи. Наменета е за покриени жени и за клиентки со опаѓање на косата што сакаат приватност, без доплата; побарајте ја при закажување."
