// Formulas of our own, one a line. A line that starts with # names their kind.
const lines = (text: string) => text.split('\n').filter((line) => line && !line.startsWith('#'));

export const WRONG = lines(String.raw`
# Close to what passes
10/3 + 10/3 = 3.3 + 3.5
(1/3, 2/3) = (33\%, 76\%)
25/2 = 13
3x = 10 \Rightarrow 2x = 6.9
0.4 \approx 1/2
x^2 = 144 \Rightarrow x = 13
3n = 21 \Rightarrow n = 8
1/8 = 0.125\%
1 - 0.3 = 0.7\%
2 + 3 = 6!
5 > 3 > 4
3p + (1-p) = 2 \text{，解得} p = 1/3
3p + (1-p) = 2 \text{, de donde } p = 1/3
3p + (1-p) = 2 \text{, which gives } p = 1/3
# Arithmetic
\frac{7/2}{1/2} = 7/2
3 \cdot 3 \cdot 2 = 12
3 < 2
u_1(s) = 2 + 2 = 5
2 + 2 = 5.
\sum_i x_i = 4 \times 3 = 13, \quad y = 2
1 + 1 = 2, \; 2 + 2 = 5
1+1=2,2+2=5
\tfrac12 + \dfrac{1}{3} = {2 \over 5}
\cfrac{1}{1 + \cfrac12} = \frac34
2\left(3 + 4\right) = 10
2\bigl[3 + 4\bigr] = 10
6 ÷ 2 × 3 − 1 = 7
2^{10} = 1000
10^6 \times 10^3 = 10^{18}
(-2)^3 = 8
\sqrt{16} = 8
\sqrt{2} = 1.5
\sqrt[3]{27} = 9
\sqrt{8} = 3\sqrt{2}
\sqrt{2} + \sqrt{3} < 3
8^{2/3} = 2
5! = 100
\binom{5}{2} = 20
|3 - 5| = -2
\lfloor 7/2 \rfloor = 4
\max\{1, 4, 2\} = 2
1/3 = 0.34
0.1 + 0.2 = 0.2
2/3 \approx 0.76
20/7 \approx 2.87
1/8 = 15\%
1/8 = 0.125\%
0{,}5 + 0{,}25 = 0{,}85
0,5 + 0,25 = 0,85
1{,}000 \times 3 = 4{,}000
12\,000 / 4 = 4\,000
2\frac12 = 3.5
7/2 = 3
1/2 \ne 2/4 \ne 1 \neq 2/2
\frac{1}{3} \ge \frac{1}{2}
1 <= 1/2
\$3 + \$4 = \$8
6 \cdot 7 = \boxed{41}
6 \cdot 7 = \mathbf{41} \tag{2}
2 + 2 = 5 \quad (1)
\text{so } 2 + 2 = 5 \text{ and } x = 1
1 + 1 = 1 \pmod 2
3 \cdot 5 \equiv 2 \pmod{7}
\begin{aligned} a &= 1 + 2 & b &= 3 + 4 = 8 \end{aligned}
\begin{aligned} v &= 1 + 2 + \\ &\quad 3 + 4 && \text{(add)} \\ &= 11 \end{aligned}
\begin{gathered} 1 + 2 = 3 \\ -1 + 2 = 2 \end{gathered}
1/3(1 - 1) + 2/3(2 - 2) = 1
\begin{aligned} v &= 1 + 2 \\ &= 4 \end{aligned} \qquad \forall x
# Vectors and matrices
\begin{pmatrix} 1/2 & 1/2 \end{pmatrix} \begin{pmatrix} 3 & 0 \\ 1 & 2 \end{pmatrix} \begin{pmatrix} 1 \\ 0 \end{pmatrix} = 3
\begin{bmatrix} 1 \\ 2 \end{bmatrix}^\top \begin{bmatrix} 3 \\ 4 \end{bmatrix} = 10
(1/2, 1/2) \begin{pmatrix} 3 & 0 \\ 1 & 2 \end{pmatrix} = (2, 2)
(1,2) \cdot (3,4) = 12
\begin{vmatrix} 1 & 2 \\ 3 & 4 \end{vmatrix} = 2
(6/24, 2/8) = (1/4, 1/2)
# Rewriting
\begin{aligned} u &= 3p + (1-p) \\ &= 4p + 1 \end{aligned}
\begin{aligned} u &= 2p(1-p) \\ &= 2p - p^2 \end{aligned}
\begin{aligned} (a+b)^2 &= (a+b)(a+b) \\ &= a^2 + ab + b^2 \end{aligned}
\begin{aligned} V &= 5 + \frac{\delta}{1-\delta} \\ &= \frac{5 - 5\delta}{1-\delta} \end{aligned}
\begin{aligned} \pi_1 &= (12 - q_1 - q_2) q_1 \\ &= 12q_1 - q_1^2 + q_1 q_2 \end{aligned}
\begin{aligned} y &= (a + b) - (a - b) \\ &= 3b \end{aligned}
\begin{aligned} y &= 2f(x) + 3f(x) \\ &= 6f(x) \end{aligned}
\begin{aligned} y &= 2^{n} + 2^{n} \\ &= 2^{n+2} \end{aligned}
\begin{aligned} y &= \sqrt{4x} \\ &= 4\sqrt{x} \end{aligned}
3p + (1-p) = 2p + 2
p + (1-p) = 2
3/2x + 1 = 3/2x + 2
f(1-x) + 1 = f(1-x)
# Steps
3p + (1-p) = 2 \implies p = 1/3
3p + (1-p) = 2 \Rightarrow p^* = \frac13
3p + (1-p) = 2 \iff 2p = 3
u = 3q = 1 - q \implies q = 0.35
10p = 3 \implies p = 0.2
2x = 6 \implies x = 4
x^2 = 2 \implies x = \sqrt{3}
x^2 - 1 = 0 \iff (x - 2)(x + 2) = 0
x = 2 \implies x^2 + 1 = 6
\begin{gathered} 3p + (1-p) = 2 \\ p = 1/3 \end{gathered}
\begin{aligned} 3p + (1-p) &= 2 \\ 2p &= 2 \\ p &= 1 \end{aligned}
\begin{aligned} & 3p = 1 - p \\ \implies & p = 1/3 \end{aligned}
\frac{3}{1-\delta} \ge 5 + \frac{\delta}{1-\delta} \iff \delta \ge 1/3
\frac{3}{1-\delta} \ge 5 + \frac{\delta}{1-\delta} \iff \delta \le 1/2
-2x < 6 \implies x < -3
2x < 6 \iff x < 4
2x > 6 \implies x > 4
-1 < 2x + 1 < 3 \iff -1 < x < 1/2
`);

export const NOT_WRONG = lines(String.raw`
# Rounding
1/3 = 0.33
2/3 \approx 0.66
2/3 = 0.67
-2/3 = -0.66
1/8 = 12.5\%
1/3 = 33\%
2\frac12 = 2.5
2\frac12 = 1
0{,}5 = 1/2
1/2=0,5=50\%
1/3 = 0.333\ldots
0.999\ldots = 1
0.\overline{3} = 1/3
0.33 + 0.33 + 0.33 = 1
2^{10} \approx 1000
2^{100} \approx 10^{30}
1/1000 \approx 0
\sqrt{10} \approx 3.1667
365 \times 24 \times 3600 = 3.15 \times 10^7
1.000 + 500 = 1.500
1,234.5 + 1,000 = 2,234.5
2 1/2 = 2.5
# Steps
p^2 = 1/4 \implies p = 1/2
\frac{3}{1-\delta} \ge 5 + \frac{\delta}{1-\delta} \iff \delta \ge 1/2
3p = 1 \implies p = 0.33
3p > 1 \iff p > 0.33
2p > 1 \implies p > 0
2n > 5 \iff n \ge 3
x^2 < 2 \iff x < 1.41
x^2 < 2 \iff x < \sqrt2
x^2 = 4 \implies x = \pm 2
x^2 - 5x + 6 = 0 \implies x = 2 \text{ or } x = 3
x^2 > 4 \iff x > 2 \text{ or } x < -2
x < 0, \; x^2 > 4 \implies x < -2
2(1 - q^2) = 1 \implies q = \frac{\sqrt2}{2} \approx 0.707
\sqrt{x} = 3 \implies x = 9
2^x = 8 \implies x = 3
x^2 = -1 \implies x = i
\begin{gathered} 2x = 4 \\ 3x = 9 \end{gathered}
\begin{gathered} 2x \le 6 \\ x \ge 0 \end{gathered}
\begin{gathered} x = 1 \\ x = 2 \end{gathered}
x - 1 = 0 \text{ or } x - 2 = 0 \Rightarrow x = 1 \text{ or } x = 2
# Equations to solve
3q = 1 - q
u = 3q = 1 - q
x + y = 1
3/2x = \frac{3}{2x}
\begin{aligned} y &= 3/2\beta \\ &= \frac{3}{2\beta} \end{aligned}
\begin{aligned} y &= 3/2\beta \\ &= 1.5\beta \end{aligned}
\begin{aligned} y &= f(1-x) \\ &= f - fx \end{aligned}
\begin{aligned} y &= f(1-x) + x \\ &= f(x) + x \end{aligned}
6/2(1+2) = 1
1/2 \div 1/4 = 2
# Economics
\pi = 10 - 4 = 6
e = 1/2
\frac{120 - 100}{100} \times 100 = 20\%
100 + 10\% = 110
7\% - 3\% = 4
1000 \times 1.05^{10} = 1629
\begin{aligned} MR &= 100 - 2Q \\ &= 20 \end{aligned}
\begin{aligned} Y &= C + G \\ &= a + bY + G \end{aligned}
\begin{aligned} u &= 3x_1 + 2x_2 \\ &= 1 + 2x_1 + x_2 \end{aligned}
\begin{aligned} y &= 2x \\ u &= x + y \\ &= 2y - x \end{aligned}
# Probability
P(X = 1) = 2/9, P(X = 2) = 3/9
P(A \mid B) = 0.3/0.6 = 0.5
1.96 \times 0.032 = 0.062
\begin{aligned} v &= Var(2X) \\ &= 4Var(X) \end{aligned}
\begin{aligned} m &= E[2X + 1] \\ &= 2E[X] + 1 \end{aligned}
\begin{aligned} m &= p/3 \\ &= 0.33p \end{aligned}
1 : 2 = 2 : 4
{}^5C_2 = 10
# Calculus
\begin{aligned} y &= \frac{d}{dx} x^2 \\ &= 2x \end{aligned}
\begin{aligned} y &= \frac{d^2}{dx^2} x^3 \\ &= 6x \end{aligned}
\begin{aligned} y &= (x^2)' \\ &= 2x \end{aligned}
\begin{aligned} y &= \sqrt{x^2} \\ &= -x \end{aligned}
\begin{aligned} y &= (1 + i)^2 \\ &= 2i \end{aligned}
\begin{aligned} y &= (1 + x)^2 \\ &\approx 1 + 2x \end{aligned}
\left[ x^2 \right]_0^1 = 1
\left. 2x \right|_{x=1} = 2
\lim_{n \to \infty} 1 + 1/n = 1
1 + 1/2 + 1/4 + \cdots = 2
\infty + 1 = \infty
1/0 = 0
0^0 = 0
\sin 30^\circ = 1/2
\log_2 8 = 3
\begin{aligned} z &= e^{i\pi} \\ &= -e^{2i\pi} \end{aligned}
\begin{aligned} z &= 2x + 1 + C \\ &= 2x + C \end{aligned}
# Linear algebra
\begin{aligned} y &= x^T A y \\ &= y^T A^T x \end{aligned}
\begin{aligned} B &= (A - I)(A + I) \\ &= A^2 - I \end{aligned}
(1, 0, 0) \times (0, 1, 0) = (0, 0, 1)
(2 \times 3)(3 \times 4) = 2 \times 4
3 \times 4 \ne 4 \times 3
\begin{pmatrix} 1 \\ 2 \end{pmatrix} \cdot \begin{pmatrix} 3 \\ 4 \end{pmatrix} = 11
\begin{pmatrix} 1 & 2 \\ 3 & 4 \end{pmatrix} * \begin{pmatrix} 1 & 2 \\ 3 & 4 \end{pmatrix} = \begin{pmatrix} 1 & 4 \\ 9 & 16 \end{pmatrix}
\frac13 \begin{pmatrix} 1 \\ 2 \end{pmatrix} = \begin{pmatrix} 0.3 \\ 0.7 \end{pmatrix}
\mathbf{1} \cdot \mathbf{1} = 3
(12)(23) = (123)
\det \begin{matrix} 1 & 2 \\ 3 & 2 + 2 \end{matrix} = -2
# Programming
i = i + 1
x_{t} = x_{t} - 1
n \mathrel{+}= 1
i := i + 1
3 != 4
7 \% 3 = 1
7 // 2 = 3
1 << 3 = 8
0xFF = 255
1e-3 + 1e-3 = 2e-3
0.1 + 0.2 \ne 0.3
# Modular and binary arithmetic
1 + 1 = 0 \pmod 2
5 + 4 = 2 \mod 7
17 \bmod 5 = 2
17 \bmod 5 + 4 = 6
3 \cdot 5 = 1 \quad (\text{mod } 7)
3 \cdot 5 \equiv 1
3 + 4 = 2 \text{ in } \mathbb{Z}_5
1 + 1 = 10
1 + 1 = 0
1 + 1 = 1
101 + 11 = 1000
101_2 = 5
(12, 18) = 6
\left(\frac{2}{7}\right) = 1
[3] + [4] = [2]
2 \mid 4 = 2 \cdot 2
# Units
1\,\text{km} = 1000\,\text{m}
60 \times 60 = 1 \text{ hour}
1000 \times 1000 = 1 \text{ million}
\text{half of } 10 = 5
100 cm = 1 m
1000\,\mathrm{g} = 1\,\mathrm{kg}
0^\circ C = 32^\circ F
7 \div 2 = 3 \text{ remainder } 1
\begin{aligned} z &= 1 m + 20 cm \\ &= 120 cm \end{aligned}
# Proofs by contradiction
0 = 1
1 = 2
0 > 0
x + 1 = x \implies 1 = 0
2x + 3 = 2x + 5 \implies 3 = 5
0x = 5
3 < 2 \quad \text{(contradiction)}
2 + 2 \overset{?}{=} 5
n + 1 \le n
# Numbered conditions, and layout
(1) \implies (2)
(1) + (2) = (4)
(1)\ 2 + 2 = 4
2 + 2 = 4 \ (3)
1.\ 2 + 2 = 4
\text{Case } 1: 2 + 2 = 4
i = 1, 2, 3
1,2 < 3
2 + 1 = 3 \quad -1 + 2 = 1
\begin{aligned} a &= 1 + 2 & b &= 2 + 2 \\ &= 3 & &= 4 \end{aligned}
\begin{aligned} 10 &= 1 + 2 \\ &\quad + 3 + 4 \end{aligned}
\begin{aligned} 10 &= 14 \\ &\quad - 4 = 2 \cdot 5 \end{aligned}
\begin{aligned} 21 &= (1 + 2) \\ &\quad (3 + 4) \end{aligned}
\begin{array}{rcl} 1 + 2 & = & 3 \\ & = & 6/2 \end{array}
\frac{\cancel{6}^3}{\cancel{2}} = 3
\underbrace{2 + 2}_{4} \cdot 3 = 12
f(x) = \begin{cases} 0 & x < 0 \\ 1 & x \ge 0 \end{cases}
\text{mean of } 2, 4, 6 = 4
\text{and half of } 10 = 5
5 \text{ and } 3 = 1
1/2 = 0, 5
# Round figures and other bases
2^{40} \cdot 0.9 = 10^{12}
365 \times 24 \times 3500 = 3 \times 10^7
1100 = 12
\delta^2 + 3\delta + 2 > 0 \iff \delta > -1
# Rounded in parts, or to a whole number
100/1.1 + 100/1.21 = 91 + 83 = 174
10/3 + 10/3 = 3.3 + 3.3
2\sqrt{2} = 2 \times 1.4
(1/3, 2/3) = (33\%, 67\%)
3P = 100 \Rightarrow P = 33
x^2 = 200 \Rightarrow x = 14
3n = 20 \Rightarrow n = 7
3x = 10 \Rightarrow 2x = 6.7
x = 2 \Rightarrow \sqrt{x} = 1.4
0.48 \approx 1/2
# Percentage points
2 + 1.5 \times 2 = 5\%
5 - \pi = 2 \Rightarrow \pi = 3\%
72/8\% = 9
# Other notations
2 + 3 = 5!
1/2 / 1/4 = 2
1/3 = 0,\widehat{3}
2015 = 100
A: 2 > 3 > 1
1 + \omega = \omega
(x+1)^2 + K = x^2 + 2x + K
\begin{aligned} y &= |x - 100| \\ &= x - 100 \end{aligned}
\begin{aligned} u_1(A) &= 3p \\ &= 1 - p = u_1(B) \end{aligned}
# Too large
${'f('.repeat(100)}x${')'.repeat(100)} = 1 + x
${'{'.repeat(50)}1${'}'.repeat(50)} = 1
9^{9^{9^9}} = 1
1000000! = 1
(a + b + c + x + y + z)^{39} + 1 = (a + b + c + x + y + z)^{39}
`);
