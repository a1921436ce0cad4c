"""What only programs written for earlier releases need. The site itself uses none of it."""
