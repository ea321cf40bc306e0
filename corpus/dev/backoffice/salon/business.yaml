# Everything here is invented; the cases beside it are model-labelled.
name: Example Hair and Beauty Studio
timezone: Europe/Skopje
country: MK
languages: [en, mk, sq]
emergency_number: "112"
owner_phone: "+38970000001"

hours:
  mon-fri: ["09:00-19:00"]
  sat: ["09:00-15:00"]
closed: [2027-01-01, 2027-01-07]

services:
  - {id: haircut, minutes: 45, names: {en: [Haircut, cut, trim], mk: [Шишање], sq: [Prerje flokësh]}}
  - {id: colouring, minutes: 90, names: {en: [Hair colouring, colouring], mk: [Фарбање коса], sq: [Lyerje flokësh]}}
  - {id: manicure, minutes: 60, names: {en: [Manicure, nails], mk: [Маникир], sq: [Manikyr]}}
  - {id: facial, minutes: 60, names: {en: [Facial], mk: [Третман на лице], sq: [Trajtim fytyre]}}

staff:
  - {id: maja, name: Maja Primerovska, services: [haircut, colouring]}
  - {id: nikola, name: Nikola Probnovski, services: [haircut, colouring]}
  - {id: lejla, name: Lejla Shembull, services: [manicure, facial]}

operators:
  - {name: Frosina Example, email: frosina@example.com, team: Reception}
  - {name: Petar Sample, email: petar@example.com, team: Reception}
  - {name: Zorica Placeholder, email: zorica@example.com, team: Events}
  - {name: Besa Mockup, email: besa@example.com, team: Customer Care}

templates:
  - name: welcome
    language: en
    body: "Hello {{name}}, welcome to Example Hair and Beauty Studio."
  - name: appointment_reminder
    language: en
    body: "Hello {{name}}, this is a reminder of your appointment with us."
  - name: spring_offer
    language: en
    body: "Hi {{name}}, all treatments are 15% off until the end of March."
  - name: we_miss_you
    language: en
    body: "Hi {{name}}, it has been a while. Reply to book your next visit."
  - name: review_request
    language: en
    body: "Thank you for coming in, {{name}}. Would you leave us a review?"
  - name: wedding_package
    language: en
    body: "Hi {{name}}, our wedding package includes a trial, hair and nails. Reply for details."
