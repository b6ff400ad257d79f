# depends on scanner-secretary: the scanner's capacity does not mention her.
title: A secretary keeps her desk when a scanner moves in
expansions: [medical scanner, secretaries]
claim: capacity("hub, scanner", "secretary") == 1
