- text: "Find all VIP contacts and send them the spring_offer template"
  category: send_template_message
  difficulty: medium
  scenario: one_vs_many
  steps: [{"tool": "send_template_message", "targets": ["+38970000101", "+38970000103", "+38970000109", "+38970000113", "+38970000116", "+38970000122", "+38970000125", "+38970000132"], "arguments": {"template_name": "spring_offer"}}]
- text: "welcome template to the new clients pls"
  category: send_template_message
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "send_template_message", "targets": ["+38970000102", "+38970000106", "+38970000112", "+38970000120", "+38970000126", "+38970000134"], "arguments": {"template_name": "welcome"}}]
- text: "who are our students in Karpos?"
  category: search_contacts
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "search_contacts", "targets": ["+38970000102", "+38970000117"]}]
- text: "Could you send we miss you to everyone tagged lapsed, except the no shows?"
  category: send_template_message
  difficulty: medium
  scenario: with_vs_without_exception
  steps: [{"tool": "send_template_message", "targets": ["+38970000108", "+38970000116", "+38970000121", "+38970000127", "+38970000135"], "arguments": {"template_name": "we_miss_you"}}]
- text: "anyone with gold loyalty should get the vip tag"
  category: add_contact_tag
  difficulty: medium
  scenario: one_vs_many
  steps: [{"tool": "add_contact_tag", "targets": ["+38970000101", "+38970000103", "+38970000109", "+38970000116", "+38970000122", "+38970000129", "+38970000132"], "arguments": {"tag": "vip"}}]
- text: "list colour regulars with curly hair"
  category: search_contacts
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "search_contacts", "targets": ["+38970000101", "+38970000124", "+38970000129"]}]
- text: "Hand all the bridal clients over to the Events team."
  category: assign_team
  difficulty: medium
  scenario: one_vs_many
  steps: [{"tool": "assign_team", "targets": ["+38970000103", "+38970000106", "+38970000114", "+38970000122", "+38970000128"], "arguments": {"team_name": "Events"}}]
- text: "take the newsletter tag off anyone who's lapsed"
  category: remove_contact_tag
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "remove_contact_tag", "targets": ["+38970000108", "+38970000111", "+38970000116", "+38970000121", "+38970000127", "+38970000130", "+38970000135"], "arguments": {"tag": "newsletter"}}]
- text: "set loyalty to bronze for all new_client contacts"
  category: update_contact_attributes
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "update_contact_attributes", "targets": ["+38970000102", "+38970000106", "+38970000112", "+38970000120", "+38970000126", "+38970000134"], "arguments": {"attributes": {"loyalty": "bronze"}}}]
- text: "Morning! Let's get the spring offer out to people in Centar or Aerodrom, thanks"
  category: send_template_message
  difficulty: medium
  scenario: one_vs_many
  steps: [{"tool": "send_template_message", "targets": ["+38970000101", "+38970000103", "+38970000105", "+38970000107", "+38970000111", "+38970000113", "+38970000115", "+38970000119", "+38970000120", "+38970000122", "+38970000123", "+38970000126", "+38970000127", "+38970000129", "+38970000131", "+38970000132", "+38970000133", "+38970000135"], "arguments": {"template_name": "spring_offer"}}]
- text: "vips that arent on the newsletter"
  category: search_contacts
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "search_contacts", "targets": ["+38970000103", "+38970000113", "+38970000116", "+38970000122", "+38970000132"]}]
- text: "Tag everybody with more than 20 visits as champion"
  category: add_contact_tag
  difficulty: medium
  scenario: one_vs_many
  steps: [{"tool": "add_contact_tag", "targets": ["+38970000101", "+38970000109", "+38970000113", "+38970000116", "+38970000129", "+38970000132"], "arguments": {"tag": "champion"}}]
- text: "assign the no show people to Besa"
  category: assign_operator
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "assign_operator", "targets": ["+38970000105", "+38970000111", "+38970000119", "+38970000124", "+38970000130"], "arguments": {"operator_email": "besa@example.com"}}]
- text: "send wedding_package to bridal contacts and assign them to Zorica"
  category: two_steps
  difficulty: hard
  scenario: one_vs_many
  steps: [{"tool": "send_template_message", "targets": ["+38970000103", "+38970000106", "+38970000114", "+38970000122", "+38970000128"], "arguments": {"template_name": "wedding_package"}}, {"tool": "assign_operator", "targets": ["+38970000103", "+38970000106", "+38970000114", "+38970000122", "+38970000128"], "arguments": {"operator_email": "zorica@example.com"}}]
- text: "sned review_request to vip clients in Centar"
  category: send_template_message
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "send_template_message", "targets": ["+38970000101", "+38970000113", "+38970000122"], "arguments": {"template_name": "review_request"}}]
- text: "Pull up everyone who is either a student or a new client"
  category: search_contacts
  difficulty: medium
  scenario: one_vs_many
  steps: [{"tool": "search_contacts", "targets": ["+38970000102", "+38970000105", "+38970000106", "+38970000110", "+38970000112", "+38970000115", "+38970000117", "+38970000120", "+38970000126", "+38970000131", "+38970000134"]}]
- text: "For silver loyalty customers who are also VIP, change loyalty to gold."
  category: update_contact_attributes
  difficulty: medium
  scenario: one_vs_many
  steps: [{"tool": "update_contact_attributes", "targets": ["+38970000113", "+38970000125"], "arguments": {"attributes": {"loyalty": "gold"}}}]
- text: "add tag curl-club to all with hair type curly"
  category: add_contact_tag
  difficulty: medium
  scenario: one_vs_many
  steps: [{"tool": "add_contact_tag", "targets": ["+38970000101", "+38970000105", "+38970000110", "+38970000114", "+38970000117", "+38970000121", "+38970000124", "+38970000126", "+38970000129", "+38970000132"], "arguments": {"tag": "curl-club"}}]
- text: "newsletter subscribers get spring_offer, but not the students"
  category: send_template_message
  difficulty: easy
  scenario: with_vs_without_exception
  steps: [{"tool": "send_template_message", "targets": ["+38970000101", "+38970000104", "+38970000107", "+38970000109", "+38970000114", "+38970000119", "+38970000120", "+38970000121", "+38970000125", "+38970000129", "+38970000136"], "arguments": {"template_name": "spring_offer"}}]
- text: "How many clients do we have in Kisela Voda?"
  category: search_contacts
  difficulty: medium
  scenario: one_vs_many
  steps: [{"tool": "search_contacts", "targets": ["+38970000108", "+38970000112", "+38970000116", "+38970000124", "+38970000128", "+38970000136"]}]
- text: "Please remove the no show tag from everyone in Aerodrom"
  category: remove_contact_tag
  difficulty: medium
  scenario: one_vs_many
  steps: [{"tool": "remove_contact_tag", "targets": ["+38970000103", "+38970000107", "+38970000115", "+38970000119", "+38970000123", "+38970000126", "+38970000127", "+38970000129", "+38970000132"], "arguments": {"tag": "no show"}}]
- text: "look up lapsed colour-regular clients, tag them winback and send them we_miss_you"
  category: two_steps
  difficulty: hard
  scenario: one_vs_many
  steps: [{"tool": "add_contact_tag", "targets": ["+38970000108", "+38970000135"], "arguments": {"tag": "winback"}}, {"tool": "send_template_message", "targets": ["+38970000108", "+38970000135"], "arguments": {"template_name": "we_miss_you"}}]
- text: "All VIPs except Gordana Uzorska: send the review request"
  category: send_template_message
  difficulty: medium
  scenario: with_vs_without_exception
  steps: [{"tool": "send_template_message", "targets": ["+38970000101", "+38970000103", "+38970000109", "+38970000113", "+38970000122", "+38970000125", "+38970000132"], "arguments": {"template_name": "review_request"}}]
- text: "route new clients from Cair to Reception"
  category: assign_team
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "assign_team", "targets": ["+38970000106", "+38970000134"], "arguments": {"team_name": "Reception"}}]
- text: "show me the contacts with no loyalty set"
  category: search_contacts
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "search_contacts", "targets": ["+38970000102", "+38970000106", "+38970000112", "+38970000117", "+38970000120", "+38970000126", "+38970000130", "+38970000134"]}]
- text: "I'd like the students who don't live in Centar tagged as commuter"
  category: add_contact_tag
  difficulty: medium
  scenario: with_vs_without_exception
  steps: [{"tool": "add_contact_tag", "targets": ["+38970000102", "+38970000110", "+38970000115", "+38970000117", "+38970000126"], "arguments": {"tag": "commuter"}}]
- text: "put everyone tagged lapsed or no show with the Customer Care team"
  category: assign_team
  difficulty: medium
  scenario: one_vs_many
  steps: [{"tool": "assign_team", "targets": ["+38970000105", "+38970000108", "+38970000111", "+38970000116", "+38970000119", "+38970000121", "+38970000124", "+38970000127", "+38970000130", "+38970000135"], "arguments": {"team_name": "Customer Care"}}]
- text: "which clients have fewer than 3 visits"
  category: search_contacts
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "search_contacts", "targets": ["+38970000102", "+38970000106", "+38970000111", "+38970000112", "+38970000117", "+38970000120", "+38970000126", "+38970000128", "+38970000130", "+38970000134"]}]
- text: "shoot the spring offer template to wavy hair clients with bronze loyalty"
  category: send_template_message
  difficulty: medium
  scenario: one_vs_many
  steps: [{"tool": "send_template_message", "targets": ["+38970000115", "+38970000119", "+38970000136"], "arguments": {"template_name": "spring_offer"}}]
- text: "untag new_client from all the students and set their loyalty to bronze"
  category: two_steps
  difficulty: hard
  scenario: one_vs_many
  steps: [{"tool": "remove_contact_tag", "targets": ["+38970000102", "+38970000105", "+38970000110", "+38970000115", "+38970000117", "+38970000126", "+38970000131"], "arguments": {"tag": "new_client"}}, {"tool": "update_contact_attributes", "targets": ["+38970000102", "+38970000105", "+38970000110", "+38970000115", "+38970000117", "+38970000126", "+38970000131"], "arguments": {"attributes": {"loyalty": "bronze"}}}]
- text: "Give Petar all contacts in Karpos who are neither vip nor bridal"
  category: assign_operator
  difficulty: medium
  scenario: one_vs_many
  steps: [{"tool": "assign_operator", "targets": ["+38970000102", "+38970000104", "+38970000117", "+38970000121", "+38970000130"], "arguments": {"operator_email": "petar@example.com"}}]
- text: "ok send them we_miss_you"
  before: ["show lapsed clients in Centar"]
  category: send_template_message
  difficulty: hard
  scenario: follow_up
  steps: [{"tool": "send_template_message", "targets": ["+38970000111", "+38970000135"], "arguments": {"template_name": "we_miss_you"}}]
- text: "add the newsletter tag to them"
  before: ["who is tagged bridal but not vip?"]
  category: add_contact_tag
  difficulty: hard
  scenario: follow_up
  steps: [{"tool": "add_contact_tag", "targets": ["+38970000106", "+38970000114", "+38970000128"], "arguments": {"tag": "newsletter"}}]
- text: "Assign those to Frosina please"
  before: ["find gold loyalty clients in Aerodrom"]
  category: assign_operator
  difficulty: hard
  scenario: follow_up
  steps: [{"tool": "assign_operator", "targets": ["+38970000103", "+38970000129", "+38970000132"], "arguments": {"operator_email": "frosina@example.com"}}]
- text: "send them the review_request template"
  before: ["list the colour regulars"]
  category: send_template_message
  difficulty: hard
  scenario: follow_up
  steps: [{"tool": "send_template_message", "targets": ["+38970000101", "+38970000104", "+38970000108", "+38970000113", "+38970000115", "+38970000118", "+38970000122", "+38970000124", "+38970000129", "+38970000135"], "arguments": {"template_name": "review_request"}}]
- text: "label colour-regular clients with silver or gold loyalty as free_toner"
  category: add_contact_tag
  difficulty: medium
  scenario: one_vs_many
  steps: [{"tool": "add_contact_tag", "targets": ["+38970000101", "+38970000104", "+38970000108", "+38970000113", "+38970000118", "+38970000122", "+38970000124", "+38970000129", "+38970000135"], "arguments": {"tag": "free_toner"}}]
- text: "what do we have on Biljana Probnova?"
  category: get_contact_info
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "get_contact_info", "targets": ["+38970000104"]}]
- text: "details for +38970000118"
  category: get_contact_info
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "get_contact_info", "targets": ["+38970000118"]}]
- text: "Open Elena Testovska's profile"
  category: get_contact_info
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "get_contact_info", "targets": ["+38970000102"]}]
- text: "who is 070 000 123"
  category: get_contact_info
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "get_contact_info", "targets": ["+38970000123"]}]
- text: "make Emilija a vip"
  category: add_contact_tag
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "add_contact_tag", "targets": ["+38970000129"], "arguments": {"tag": "vip"}}]
- text: "Filip didn't turn up again, tag him no show"
  category: add_contact_tag
  difficulty: medium
  scenario: with_vs_without_exception
  steps: [{"tool": "add_contact_tag", "targets": ["+38970000117"], "arguments": {"tag": "no show"}}]
- text: "add bridal to Irena Fiktivska and Martina Izmislenova"
  category: add_contact_tag
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "add_contact_tag", "targets": ["+38970000133", "+38970000136"], "arguments": {"tag": "bridal"}}]
- text: "Tamara Demova graduated, remove her student tag"
  category: remove_contact_tag
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "remove_contact_tag", "targets": ["+38970000115"], "arguments": {"tag": "student"}}]
- text: "drop the lapsed tag from snezana"
  category: remove_contact_tag
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "remove_contact_tag", "targets": ["+38970000121"], "arguments": {"tag": "lapsed"}}]
- text: "Change Sanja's neighbourhood to Centar"
  category: update_contact_attributes
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "update_contact_attributes", "targets": ["+38970000119"], "arguments": {"attributes": {"neighbourhood": "Centar"}}}]
- text: "teuta testaj hair type = curly"
  category: update_contact_attributes
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "update_contact_attributes", "targets": ["+38970000134"], "arguments": {"attributes": {"hair_type": "curly"}}}]
- text: "Update Stefan Primerov: loyalty silver, visits 7"
  category: update_contact_attributes
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "update_contact_attributes", "targets": ["+38970000107"], "arguments": {"attributes": {"loyalty": "silver", "visits": "7"}}}]
- text: "message Simona \"We found your earring, it's at the front desk\""
  category: send_session_message
  difficulty: medium
  scenario: one_vs_many
  steps: [{"tool": "send_session_message", "targets": ["+38970000109"]}]
- text: "Tell Vesna Primerska that her shampoo has arrived"
  category: send_session_message
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "send_session_message", "targets": ["+38970000113"]}]
- text: "text +38970000103: running 10 min late, sorry!"
  category: send_session_message
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "send_session_message", "targets": ["+38970000103"]}]
- text: "Would you send Darko the welcome template?"
  category: send_template_message
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "send_template_message", "targets": ["+38970000112"], "arguments": {"template_name": "welcome"}}]
- text: "review_request to Elena Primerova"
  category: send_template_message
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "send_template_message", "targets": ["+38970000101"], "arguments": {"template_name": "review_request"}}]
- text: "tag Milena bridal and send her the wedding package template"
  category: two_steps
  difficulty: hard
  scenario: one_vs_many
  steps: [{"tool": "add_contact_tag", "targets": ["+38970000120"], "arguments": {"tag": "bridal"}}, {"tool": "send_template_message", "targets": ["+38970000120"], "arguments": {"template_name": "wedding_package"}}]
- text: "send her spring_offer"
  before: ["look up Lindita"]
  category: send_template_message
  difficulty: hard
  scenario: follow_up
  steps: [{"tool": "send_template_message", "targets": ["+38970000125"], "arguments": {"template_name": "spring_offer"}}]
- text: "what templates have we got"
  category: list_templates
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "list_templates"}]
- text: "List all WhatsApp templates, please."
  category: list_templates
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "list_templates"}]
- text: "what does the we_miss_you template say?"
  category: get_template_details
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "get_template_details", "arguments": {"template_name": "we_miss_you"}}]
- text: "let me see the wording of spring offer"
  category: get_template_details
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "get_template_details", "arguments": {"template_name": "spring_offer"}}]
- text: "Assign Katerina to Besa Mockup"
  category: assign_operator
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "assign_operator", "targets": ["+38970000111"], "arguments": {"operator_email": "besa@example.com"}}]
- text: "pass Viktorija's chat to zorica@example.com"
  category: assign_operator
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "assign_operator", "targets": ["+38970000128"], "arguments": {"operator_email": "zorica@example.com"}}]
- text: "have Frosina look after Monika"
  category: assign_operator
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "assign_operator", "targets": ["+38970000126"], "arguments": {"operator_email": "frosina@example.com"}}]
- text: "transfer Goran Maketov to customer care"
  category: assign_team
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "assign_team", "targets": ["+38970000130"], "arguments": {"team_name": "Customer Care"}}]
- text: "Arta goes to the Events team"
  category: assign_team
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "assign_team", "targets": ["+38970000106"], "arguments": {"team_name": "Events"}}]
- text: "open a high priority ticket: no hot water in the salon"
  category: create_ticket
  difficulty: medium
  scenario: one_vs_many
  steps: [{"tool": "create_ticket", "arguments": {"priority": "high"}}]
- text: "Log a ticket about the flickering mirror light, low priority"
  category: create_ticket
  difficulty: medium
  scenario: one_vs_many
  steps: [{"tool": "create_ticket", "arguments": {"priority": "low"}}]
- text: "new ticket - we're out of 6% developer"
  category: create_ticket
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "create_ticket"}]
- text: "crate a medium priority ticket for the wobbly pedicure chair"
  category: create_ticket
  difficulty: medium
  scenario: one_vs_many
  steps: [{"tool": "create_ticket", "arguments": {"priority": "medium"}}]
- text: "resolve ticket 2"
  category: resolve_ticket
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "resolve_ticket", "arguments": {"ticket_id": 2}}]
- text: "The plumber came, you can close ticket #3"
  category: resolve_ticket
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "resolve_ticket", "arguments": {"ticket_id": 3}}]
- text: "mark the towel delivery ticket as resolved"
  category: resolve_ticket
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "resolve_ticket", "arguments": {"ticket_id": 4}}]
- text: "who's booked in tomorrow?"
  category: list_bookings
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "list_bookings"}]
- text: "Show Lejla's appointments for next week"
  category: list_bookings
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "list_bookings"}]
- text: "book Irena for a haircut with Nikola on Thursday at 14:00"
  category: create_booking
  difficulty: medium
  scenario: one_vs_many
  steps: [{"tool": "create_booking", "targets": ["+38970000133"]}]
- text: "Please put Sara Demoska in for a manicure tomorrow at 3pm"
  category: create_booking
  difficulty: medium
  scenario: one_vs_many
  steps: [{"tool": "create_booking", "targets": ["+38970000131"]}]
- text: "move Stefan's haircut to Friday 11:00"
  category: move_booking
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "move_booking", "targets": ["+38970000107"]}]
- text: "Cancel Biljana's appointment tomorrow"
  category: cancel_booking
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "cancel_booking", "targets": ["+38970000104"]}]
- text: "cancel all of Maja's bookings for tomorrow"
  category: cancel_booking
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "cancel_booking", "targets": ["+38970000103", "+38970000104"]}]
- text: "Block off Nikola on 10 March, he's at a course"
  category: block_time_off
  difficulty: medium
  scenario: one_vs_many
  steps: [{"tool": "block_time_off"}]
- text: "send appointment_reminder to everyone with a booking tomorrow"
  category: send_template_message
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "send_template_message", "targets": ["+38970000103", "+38970000104", "+38970000107", "+38970000109"], "arguments": {"template_name": "appointment_reminder"}}]
- text: "what commitments are overdue"
  category: list_commitments
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "list_commitments"}]
- text: "Note that Viktorija promised to pay her deposit by Friday"
  category: add_commitment
  difficulty: medium
  scenario: one_vs_many
  steps: [{"tool": "add_commitment"}]
- text: "close commitment 4, she paid"
  category: close_commitment
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "close_commitment"}]
- text: "nudge all the clients who are overdue on something they promised us"
  category: nudge_commitments
  difficulty: medium
  scenario: one_vs_many
  steps: [{"tool": "nudge_commitments", "targets": ["+38970000103", "+38970000106", "+38970000124"]}]
- text: "chase Arta about the hairstyle photos"
  category: nudge_commitments
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "nudge_commitments", "targets": ["+38970000106"]}]
- text: "tag Elena as bridal"
  category: decline
  difficulty: hard
  scenario: act_vs_decline
  steps: []
- text: "Send Elena the spring offer"
  category: decline
  difficulty: hard
  scenario: act_vs_decline
  steps: []
- text: "add vip to Radmila Nepostoeva"
  category: decline
  difficulty: hard
  scenario: act_vs_decline
  steps: []
- text: "what's the phone number of Ljupco?"
  category: decline
  difficulty: hard
  scenario: act_vs_decline
  steps: []
- text: "send spring_offer to everyone tagged influencer"
  category: decline
  difficulty: hard
  scenario: act_vs_decline
  steps: []
- text: "Send the birthday_greeting template to the VIPs"
  category: decline
  difficulty: hard
  scenario: act_vs_decline
  steps: []
- text: "assign Dragana to the Marketing team"
  category: decline
  difficulty: hard
  scenario: act_vs_decline
  steps: []
- text: "give Blerta's chat to Aleksandar"
  category: decline
  difficulty: hard
  scenario: act_vs_decline
  steps: []
- text: "tag everyone who is allergic to ammonia as sensitive"
  category: decline
  difficulty: hard
  scenario: act_vs_decline
  steps: []
- text: "send review_request to clients who seemed happy last time"
  category: decline
  difficulty: hard
  scenario: act_vs_decline
  steps: []
- text: "spring offer to all women over 40"
  category: decline
  difficulty: hard
  scenario: act_vs_decline
  steps: []
- text: "delete Goran Maketov from the contacts"
  category: decline
  difficulty: hard
  scenario: act_vs_decline
  steps: []
- text: "refund Kristina 1500 denars"
  category: decline
  difficulty: hard
  scenario: act_vs_decline
  steps: []
- text: "Post the spring offer on our Instagram"
  category: decline
  difficulty: hard
  scenario: act_vs_decline
  steps: []
- text: "don't send we_miss_you to the lapsed clients"
  category: decline
  difficulty: hard
  scenario: act_vs_decline
  steps: []
- text: "Do not remove vip from Gordana"
  category: decline
  difficulty: hard
  scenario: act_vs_decline
  steps: []
- text: "tag the students as promo and email them a voucher"
  category: decline
  difficulty: hard
  scenario: act_vs_decline
  steps: []
- text: "send welcome to Teuta and charge her card for the deposit"
  category: decline
  difficulty: hard
  scenario: act_vs_decline
  steps: []
- text: "send them the welcome template"
  category: decline
  difficulty: hard
  scenario: act_vs_decline
  steps: []
- text: "resolve ticket 17"
  category: decline
  difficulty: hard
  scenario: act_vs_decline
  steps: []
- text: "send a template to the vips"
  category: decline
  difficulty: hard
  scenario: act_vs_decline
  steps: []
- text: "update Bojan's loyalty"
  category: decline
  difficulty: hard
  scenario: act_vs_decline
  steps: []
- text: "edit the welcome template so it mentions parking"
  category: decline
  difficulty: hard
  scenario: act_vs_decline
  steps: []
- text: "Send wedding_package to bridal clients whose wedding is in June"
  category: decline
  difficulty: hard
  scenario: act_vs_decline
  steps: []
- text: "book Elena for a facial on Friday at 10"
  category: decline
  difficulty: hard
  scenario: act_vs_decline
  steps: []
