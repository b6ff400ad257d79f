rules:
  wage.nurse: $2
  price: {helipad: 4}
  orderly-discount: b
