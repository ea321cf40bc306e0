- text: "let me read the wording of the payment due template"
  category: get_template_details
  difficulty: medium
  scenario: one_vs_many
  steps: [{"tool": "get_template_details", "arguments": {"template_name": "payment_due"}}]
- text: "send welcome to the new clients and post it on our Instagram"
  category: decline
  difficulty: hard
  scenario: act_vs_decline
  steps: []
- text: "Nudge Ronen about returning the carrier"
  category: nudge_commitments
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "nudge_commitments", "targets": ["+972500000129"]}]
- text: "hand Tamar's chat to Gustavo"
  category: decline
  difficulty: hard
  scenario: act_vs_decline
  steps: []
- text: "Could you pull up everyone with a rabbit?"
  category: search_contacts
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "search_contacts", "targets": ["+972500000110", "+972500000117", "+972500000122", "+972500000126"]}]
- text: "Open a high priority ticket: oxygen concentrator is leaking"
  category: create_ticket
  difficulty: medium
  scenario: one_vs_many
  steps: [{"tool": "create_ticket", "arguments": {"priority": "high"}}]
- text: "welcome template to Asaf Mockson"
  category: send_template_message
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "send_template_message", "targets": ["+972500000133"], "arguments": {"template_name": "welcome"}}]
- text: "whatsapp +972500000113 saying we found your cat carrier"
  category: send_session_message
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "send_session_message", "targets": ["+972500000113"]}]
- text: "upgrade the breeders in Haifa or Ramat Gan to the premium plan"
  category: update_contact_attributes
  difficulty: medium
  scenario: one_vs_many
  steps: [{"tool": "update_contact_attributes", "targets": ["+972500000119", "+972500000128"], "arguments": {"attributes": {"plan": "premium"}}}]
- text: "move the post-op contacts over to the Surgery team"
  category: decline
  difficulty: hard
  scenario: act_vs_decline
  steps: []
- text: "Remove post-op from all who have it, apart from Eitan and Adina."
  category: remove_contact_tag
  difficulty: medium
  scenario: with_vs_without_exception
  steps: [{"tool": "remove_contact_tag", "targets": ["+972500000109", "+972500000113", "+972500000120", "+972500000127"], "arguments": {"tag": "post-op"}}]
- text: "Transfer Meital Fakefeld to the Reception team."
  category: assign_team
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "assign_team", "targets": ["+972500000134"], "arguments": {"team_name": "Reception"}}]
- text: "send tick_season to Ramat Gan contacts who are neither unpaid nor post-op"
  category: send_template_message
  difficulty: medium
  scenario: one_vs_many
  steps: [{"tool": "send_template_message", "targets": ["+972500000108", "+972500000114", "+972500000123", "+972500000126", "+972500000133", "+972500000135"], "arguments": {"template_name": "tick_season"}}]
- text: "What does tick_season say?"
  category: get_template_details
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "get_template_details", "arguments": {"template_name": "tick_season"}}]
- text: "update Sigal's plan"
  category: decline
  difficulty: hard
  scenario: act_vs_decline
  steps: []
- text: "tag 050-000-0134 post-op"
  category: add_contact_tag
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "add_contact_tag", "targets": ["+972500000134"], "arguments": {"tag": "post-op"}}]
- text: "open svetlana's contact card"
  category: get_contact_info
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "get_contact_info", "targets": ["+972500000118"]}]
- text: "route all unpaid contacts to Billing"
  category: assign_team
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "assign_team", "targets": ["+972500000103", "+972500000109", "+972500000115", "+972500000119", "+972500000121", "+972500000129"], "arguments": {"team_name": "Billing"}}]
- text: "log a ticket that we're running out of cat litter"
  category: create_ticket
  difficulty: medium
  scenario: one_vs_many
  steps: [{"tool": "create_ticket"}]
- text: "tag Noa as boarding"
  category: decline
  difficulty: hard
  scenario: act_vs_decline
  steps: []
- text: "which of our vips are not on the premium plan"
  category: search_contacts
  difficulty: medium
  scenario: with_vs_without_exception
  steps: [{"tool": "search_contacts", "targets": ["+972500000113"]}]
- text: "gilad -> billing team"
  category: assign_team
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "assign_team", "targets": ["+972500000115"], "arguments": {"team_name": "Billing"}}]
- text: "haifa clients tagged unpaid"
  category: search_contacts
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "search_contacts", "targets": ["+972500000109", "+972500000121"]}]
- text: "Tag Uri as unpaid and charge his credit card"
  category: decline
  difficulty: hard
  scenario: act_vs_decline
  steps: []
- text: "Send the vips a template"
  category: decline
  difficulty: hard
  scenario: act_vs_decline
  steps: []
- text: "Look up new clients in Ramat Gan, send them welcome and drop their new client tag"
  category: two_steps
  difficulty: hard
  scenario: one_vs_many
  steps: [{"tool": "send_template_message", "targets": ["+972500000114", "+972500000133"], "arguments": {"template_name": "welcome"}}, {"tool": "remove_contact_tag", "targets": ["+972500000114", "+972500000133"], "arguments": {"tag": "new client"}}]
- text: "pls send welcom template to the new clients"
  category: send_template_message
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "send_template_message", "targets": ["+972500000102", "+972500000107", "+972500000114", "+972500000122", "+972500000130", "+972500000133"], "arguments": {"template_name": "welcome"}}]
- text: "order 20 more doses of rabies vaccine from the supplier"
  category: decline
  difficulty: hard
  scenario: act_vs_decline
  steps: []
- text: "Please mark Uri Dummystein as VIP."
  category: add_contact_tag
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "add_contact_tag", "targets": ["+972500000125"], "arguments": {"tag": "vip"}}]
- text: "tag everyone who left us a bad Google review as unhappy"
  category: decline
  difficulty: hard
  scenario: act_vs_decline
  steps: []
- text: "Put the vip tag on every breeder who isn't tagged unpaid"
  category: add_contact_tag
  difficulty: medium
  scenario: with_vs_without_exception
  steps: [{"tool": "add_contact_tag", "targets": ["+972500000104", "+972500000111", "+972500000128"], "arguments": {"tag": "vip"}}]
- text: "Lior can't make it, cancel the nail trim"
  category: cancel_booking
  difficulty: easy
  scenario: with_vs_without_exception
  steps: [{"tool": "cancel_booking", "targets": ["+972500000117"]}]
- text: "liat will handle Adina Teststein, assign her"
  category: assign_operator
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "assign_operator", "targets": ["+972500000136"], "arguments": {"operator_email": "liat@example.com"}}]
- text: "Ronen Demoman: remove unpaid, set plan to basic"
  category: two_steps
  difficulty: hard
  scenario: one_vs_many
  steps: [{"tool": "remove_contact_tag", "targets": ["+972500000129"], "arguments": {"tag": "unpaid"}}, {"tool": "update_contact_attributes", "targets": ["+972500000129"], "arguments": {"attributes": {"plan": "basic"}}}]
- text: "Dana sent the adoption papers, mark that commitment done"
  category: close_commitment
  difficulty: medium
  scenario: one_vs_many
  steps: [{"tool": "close_commitment"}]
- text: "strip vip from anyone tagged unpaid"
  category: remove_contact_tag
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "remove_contact_tag", "targets": ["+972500000103", "+972500000109", "+972500000115", "+972500000119", "+972500000121", "+972500000129"], "arguments": {"tag": "vip"}}]
- text: "Assign Shlomo Nobodyman to Keren"
  category: decline
  difficulty: hard
  scenario: act_vs_decline
  steps: []
- text: "ok send them tick_season"
  before: ["show me cat owners in Holon"]
  category: send_template_message
  difficulty: hard
  scenario: follow_up
  steps: [{"tool": "send_template_message", "targets": ["+972500000118", "+972500000124", "+972500000127"], "arguments": {"template_name": "tick_season"}}]
- text: "untag vaccine_due Noa Testberg"
  category: remove_contact_tag
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "remove_contact_tag", "targets": ["+972500000101"], "arguments": {"tag": "vaccine_due"}}]
- text: "Pass Nadav's chat to Doron"
  category: assign_operator
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "assign_operator", "targets": ["+972500000119"], "arguments": {"operator_email": "doron@example.com"}}]
- text: "who's coming in tomorrow?"
  category: list_bookings
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "list_bookings"}]
- text: "send tick_season to everyone tagged diabetic"
  category: decline
  difficulty: hard
  scenario: act_vs_decline
  steps: []
- text: "Send the birthday_wishes template to the VIPs"
  category: decline
  difficulty: hard
  scenario: act_vs_decline
  steps: []
- text: "send it to them"
  category: decline
  difficulty: hard
  scenario: act_vs_decline
  steps: []
- text: "send recovery_check to the ones who sounded worried"
  before: ["who's tagged senior-pet?"]
  category: decline
  difficulty: hard
  scenario: follow_up
  steps: []
- text: "The vaccine fridge door is fixed, close that ticket"
  category: resolve_ticket
  difficulty: medium
  scenario: one_vs_many
  steps: [{"tool": "resolve_ticket", "arguments": {"ticket_id": 2}}]
- text: "Message Eitan: the stitches can come out on Thursday"
  category: send_session_message
  difficulty: medium
  scenario: one_vs_many
  steps: [{"tool": "send_session_message", "targets": ["+972500000105"]}]
- text: "Show Dr Orna's appointments for next week"
  category: list_bookings
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "list_bookings"}]
- text: "asign boarding clients with plan standard to boaz@example.com"
  category: assign_operator
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "assign_operator", "targets": ["+972500000117", "+972500000123", "+972500000133"], "arguments": {"operator_email": "boaz@example.com"}}]
- text: "take the new client tag off everybody in Tel Aviv"
  category: remove_contact_tag
  difficulty: medium
  scenario: one_vs_many
  steps: [{"tool": "remove_contact_tag", "targets": ["+972500000102", "+972500000104", "+972500000107", "+972500000112", "+972500000115", "+972500000116", "+972500000120", "+972500000125", "+972500000130", "+972500000132"], "arguments": {"tag": "new client"}}]
- text: "tell hila fakeman \"please don't feed him after midnight\""
  category: send_session_message
  difficulty: medium
  scenario: with_vs_without_exception
  steps: [{"tool": "send_session_message", "targets": ["+972500000116"]}]
- text: "Delete Ziv Demoson from the contacts"
  category: decline
  difficulty: hard
  scenario: act_vs_decline
  steps: []
- text: "Tag those vaccine_due, except Lior"
  before: ["Who is tagged boarding?"]
  category: add_contact_tag
  difficulty: hard
  scenario: follow_up
  steps: [{"tool": "add_contact_tag", "targets": ["+972500000116", "+972500000123", "+972500000129", "+972500000133"], "arguments": {"tag": "vaccine_due"}}]
- text: "Yossi paid, take the unpaid tag off him"
  category: remove_contact_tag
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "remove_contact_tag", "targets": ["+972500000103"], "arguments": {"tag": "unpaid"}}]
- text: "for senior-pet dog owners: add the tag arthritis and hand them to the nursing team"
  category: two_steps
  difficulty: hard
  scenario: one_vs_many
  steps: [{"tool": "add_contact_tag", "targets": ["+972500000103", "+972500000121", "+972500000132"], "arguments": {"tag": "arthritis"}}, {"tool": "assign_team", "targets": ["+972500000103", "+972500000121", "+972500000132"], "arguments": {"team_name": "Nursing"}}]
- text: "resolve ticket 3"
  category: resolve_ticket
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "resolve_ticket", "arguments": {"ticket_id": 3}}]
- text: "ticket #1 is sorted, mark it resolved"
  category: resolve_ticket
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "resolve_ticket", "arguments": {"ticket_id": 1}}]
- text: "How many contacts are insured with Petsure?"
  category: search_contacts
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "search_contacts", "targets": ["+972500000101", "+972500000104", "+972500000111", "+972500000113", "+972500000118", "+972500000121", "+972500000123", "+972500000128", "+972500000132", "+972500000136"]}]
- text: "what do we have on Tamar Fakeson"
  category: get_contact_info
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "get_contact_info", "targets": ["+972500000104"]}]
- text: "refund Amir 200 shekels"
  category: decline
  difficulty: hard
  scenario: act_vs_decline
  steps: []
- text: "Rivka Dummyson moved, her city is now Haifa"
  category: update_contact_attributes
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "update_contact_attributes", "targets": ["+972500000112"], "arguments": {"attributes": {"city": "Haifa"}}}]
- text: "great, assign all of them to Liat"
  before: ["list premium plan contacts insured with Petsure"]
  category: assign_operator
  difficulty: hard
  scenario: follow_up
  steps: [{"tool": "assign_operator", "targets": ["+972500000101", "+972500000104", "+972500000111", "+972500000121", "+972500000136"], "arguments": {"operator_email": "liat@example.com"}}]
- text: "chase every client who's overdue on something they promised us"
  category: nudge_commitments
  difficulty: medium
  scenario: one_vs_many
  steps: [{"tool": "nudge_commitments", "targets": ["+972500000109", "+972500000114", "+972500000129"]}]
- text: "change Lior Demoberg's plan from standard to premium"
  category: update_contact_attributes
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "update_contact_attributes", "targets": ["+972500000117"], "arguments": {"attributes": {"plan": "premium"}}}]
- text: "Furguard got bought out. Change insurer to Petsure for everyone whose insurer is Furguard"
  category: update_contact_attributes
  difficulty: medium
  scenario: one_vs_many
  steps: [{"tool": "update_contact_attributes", "targets": ["+972500000103", "+972500000107", "+972500000108", "+972500000116", "+972500000120", "+972500000125", "+972500000127", "+972500000133"], "arguments": {"attributes": {"insurer": "Petsure"}}}]
- text: "Anyone who is tagged boarding or is on the premium plan gets the Passover hours template"
  category: send_template_message
  difficulty: medium
  scenario: one_vs_many
  steps: [{"tool": "send_template_message", "targets": ["+972500000101", "+972500000104", "+972500000108", "+972500000111", "+972500000116", "+972500000117", "+972500000121", "+972500000123", "+972500000126", "+972500000129", "+972500000131", "+972500000133", "+972500000136"], "arguments": {"template_name": "passover_hours"}}]
- text: "set plan to standard for rescue contacts currently on basic"
  category: update_contact_attributes
  difficulty: medium
  scenario: one_vs_many
  steps: [{"tool": "update_contact_attributes", "targets": ["+972500000114", "+972500000124", "+972500000130"], "arguments": {"attributes": {"plan": "standard"}}}]
- text: "Which plan is Noa Samplestein on?"
  category: get_contact_info
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "get_contact_info", "targets": ["+972500000102"]}]
- text: "send passover_hours to everyone booked for tomorrow"
  category: send_template_message
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "send_template_message", "targets": ["+972500000103", "+972500000106", "+972500000116"], "arguments": {"template_name": "passover_hours"}}]
- text: "everyone in haifa, add tag north"
  category: add_contact_tag
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "add_contact_tag", "targets": ["+972500000101", "+972500000106", "+972500000109", "+972500000113", "+972500000117", "+972500000121", "+972500000122", "+972500000128", "+972500000134"], "arguments": {"tag": "north"}}]
- text: "send vaccine_reminder to owners of dogs heavier than 30 kg"
  category: decline
  difficulty: hard
  scenario: act_vs_decline
  steps: []
- text: "Whose number is +972500000119?"
  category: get_contact_info
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "get_contact_info", "targets": ["+972500000119"]}]
- text: "label senior-pet contacts whose species is cat \"renal-screen\""
  category: add_contact_tag
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "add_contact_tag", "targets": ["+972500000108", "+972500000118", "+972500000127"], "arguments": {"tag": "renal-screen"}}]
- text: "put her with the Nursing team"
  before: ["show me Galit's details"]
  category: assign_team
  difficulty: hard
  scenario: follow_up
  steps: [{"tool": "assign_team", "targets": ["+972500000130"], "arguments": {"team_name": "Nursing"}}]
- text: "who has no insurer on file?"
  category: search_contacts
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "search_contacts", "targets": ["+972500000102", "+972500000105", "+972500000106", "+972500000109", "+972500000110", "+972500000112", "+972500000114", "+972500000115", "+972500000117", "+972500000119", "+972500000122", "+972500000124", "+972500000126", "+972500000129", "+972500000130", "+972500000131", "+972500000134", "+972500000135"]}]
- text: "Block off March 9 for Dr Samir, he's at a conference"
  category: block_time_off
  difficulty: medium
  scenario: one_vs_many
  steps: [{"tool": "block_time_off"}]
- text: "resolve ticket 19"
  category: decline
  difficulty: hard
  scenario: act_vs_decline
  steps: []
- text: "remove the rescue tag from contacts whose pet isn't microchipped"
  category: decline
  difficulty: hard
  scenario: act_vs_decline
  steps: []
- text: "push Yossi's checkup to thursday 2pm"
  category: move_booking
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "move_booking", "targets": ["+972500000103"]}]
- text: "what do I still owe people"
  category: list_commitments
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "list_commitments"}]
- text: "Send noa the welcome template please"
  category: decline
  difficulty: hard
  scenario: act_vs_decline
  steps: []
- text: "do not remove the vip tag from the breeders"
  category: decline
  difficulty: hard
  scenario: act_vs_decline
  steps: []
- text: "Cancel Noa's appointment"
  category: decline
  difficulty: hard
  scenario: act_vs_decline
  steps: []
- text: "Book Meital Fakefeld a vaccination on Thursday at 10:00 with Dr Samir"
  category: create_booking
  difficulty: medium
  scenario: one_vs_many
  steps: [{"tool": "create_booking", "targets": ["+972500000134"]}]
- text: "give Keren the vip contacts outside Haifa"
  category: assign_operator
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "assign_operator", "targets": ["+972500000104", "+972500000108", "+972500000116", "+972500000126", "+972500000131", "+972500000136"], "arguments": {"operator_email": "keren@example.com"}}]
- text: "tag all the parrot and rabbit owners as exotic"
  category: add_contact_tag
  difficulty: medium
  scenario: one_vs_many
  steps: [{"tool": "add_contact_tag", "targets": ["+972500000110", "+972500000112", "+972500000117", "+972500000119", "+972500000122", "+972500000126", "+972500000131"], "arguments": {"tag": "exotic"}}]
- text: "What promises are overdue?"
  category: list_commitments
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "list_commitments"}]
- text: "Don't send payment_due to Moshe"
  category: decline
  difficulty: hard
  scenario: act_vs_decline
  steps: []
- text: "what templates have we got"
  category: list_templates
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "list_templates"}]
- text: "add the breeder tag to him"
  before: ["look up Yonatan Dummyman"]
  category: add_contact_tag
  difficulty: hard
  scenario: follow_up
  steps: [{"tool": "add_contact_tag", "targets": ["+972500000131"], "arguments": {"tag": "breeder"}}]
- text: "Payment_due to the unpaid clients who owe more than 500 shekels"
  category: decline
  difficulty: hard
  scenario: act_vs_decline
  steps: []
- text: "Send payment_due to unpaid contacts in Haifa, then assign them to Doron"
  category: two_steps
  difficulty: hard
  scenario: one_vs_many
  steps: [{"tool": "send_template_message", "targets": ["+972500000109", "+972500000121"], "arguments": {"template_name": "payment_due"}}, {"tool": "assign_operator", "targets": ["+972500000109", "+972500000121"], "arguments": {"operator_email": "doron@example.com"}}]
- text: "tick season template -> all dog owners in Haifa or Holon"
  category: send_template_message
  difficulty: medium
  scenario: one_vs_many
  steps: [{"tool": "send_template_message", "targets": ["+972500000101", "+972500000105", "+972500000109", "+972500000111", "+972500000121", "+972500000128", "+972500000129", "+972500000134"], "arguments": {"template_name": "tick_season"}}]
- text: "Send Efrat and Khalil the recovery_check template, thanks"
  category: send_template_message
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "send_template_message", "targets": ["+972500000120", "+972500000113"], "arguments": {"template_name": "recovery_check"}}]
- text: "Give me a list of the WhatsApp templates."
  category: list_templates
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "list_templates"}]
- text: "Let's get passover_hours out to all contacts"
  category: send_template_message
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "send_template_message", "targets": ["+972500000101", "+972500000102", "+972500000103", "+972500000104", "+972500000105", "+972500000106", "+972500000107", "+972500000108", "+972500000109", "+972500000110", "+972500000111", "+972500000112", "+972500000113", "+972500000114", "+972500000115", "+972500000116", "+972500000117", "+972500000118", "+972500000119", "+972500000120", "+972500000121", "+972500000122", "+972500000123", "+972500000124", "+972500000125", "+972500000126", "+972500000127", "+972500000128", "+972500000129", "+972500000130", "+972500000131", "+972500000132", "+972500000133", "+972500000134", "+972500000135", "+972500000136"], "arguments": {"template_name": "passover_hours"}}]
- text: "list breeders and rescue contacts, leaving out anyone in Tel Aviv"
  category: search_contacts
  difficulty: medium
  scenario: one_vs_many
  steps: [{"tool": "search_contacts", "targets": ["+972500000106", "+972500000111", "+972500000114", "+972500000119", "+972500000124", "+972500000128"]}]
- text: "Nursing team should take over the post-op dogs"
  category: assign_team
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "assign_team", "targets": ["+972500000105", "+972500000109", "+972500000120", "+972500000136"], "arguments": {"team_name": "Nursing"}}]
- text: "The sign outside is faded, can you raise a ticket for it? Low priority."
  category: create_ticket
  difficulty: medium
  scenario: one_vs_many
  steps: [{"tool": "create_ticket", "arguments": {"priority": "low"}}]
- text: "find the post-op contacts and send them the recovery check template"
  category: send_template_message
  difficulty: medium
  scenario: one_vs_many
  steps: [{"tool": "send_template_message", "targets": ["+972500000105", "+972500000109", "+972500000113", "+972500000120", "+972500000127", "+972500000136"], "arguments": {"template_name": "recovery_check"}}]
- text: "Note that Gilad promised to pay his bill by Friday"
  category: add_commitment
  difficulty: medium
  scenario: one_vs_many
  steps: [{"tool": "add_commitment"}]
- text: "updte Rania: plan basic, insurer Furguard"
  category: update_contact_attributes
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "update_contact_attributes", "targets": ["+972500000122"], "arguments": {"attributes": {"plan": "basic", "insurer": "Furguard"}}}]
- text: "shoot the vaccine reminder over to vaccine_due cat owners except Gilad"
  category: send_template_message
  difficulty: medium
  scenario: with_vs_without_exception
  steps: [{"tool": "send_template_message", "targets": ["+972500000106", "+972500000118", "+972500000130"], "arguments": {"template_name": "vaccine_reminder"}}]
- text: "Tag Ayelet Testman vaccine_due and send her the vaccine reminder"
  category: two_steps
  difficulty: hard
  scenario: one_vs_many
  steps: [{"tool": "add_contact_tag", "targets": ["+972500000124"], "arguments": {"tag": "vaccine_due"}}, {"tool": "send_template_message", "targets": ["+972500000124"], "arguments": {"template_name": "vaccine_reminder"}}]
- text: "Morning! The unpaid lot should get payment_due today, but skip the VIPs please"
  category: send_template_message
  difficulty: medium
  scenario: with_vs_without_exception
  steps: [{"tool": "send_template_message", "targets": ["+972500000103", "+972500000109", "+972500000115", "+972500000119", "+972500000129"], "arguments": {"template_name": "payment_due"}}]
- text: "Send vaccine_reminder to everybody tagged vaccine_due."
  category: send_template_message
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "send_template_message", "targets": ["+972500000101", "+972500000106", "+972500000107", "+972500000111", "+972500000115", "+972500000118", "+972500000123", "+972500000126", "+972500000130", "+972500000134"], "arguments": {"template_name": "vaccine_reminder"}}]
- text: "cancel all of Dr Orna's appointments tomorrow"
  category: cancel_booking
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "cancel_booking", "targets": ["+972500000103", "+972500000116"]}]
- text: "Would you text Baruch that the medicine is ready for pickup?"
  category: send_session_message
  difficulty: medium
  scenario: one_vs_many
  steps: [{"tool": "send_session_message", "targets": ["+972500000127"]}]
- text: "I'd like those tagged both rescue and new client to be marked vaccine_due"
  category: add_contact_tag
  difficulty: medium
  scenario: one_vs_many
  steps: [{"tool": "add_contact_tag", "targets": ["+972500000114", "+972500000130"], "arguments": {"tag": "vaccine_due"}}]
- text: "add boarding tag to michal and ziv"
  category: add_contact_tag
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "add_contact_tag", "targets": ["+972500000110", "+972500000135"], "arguments": {"tag": "boarding"}}]
